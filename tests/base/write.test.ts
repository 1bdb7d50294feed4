import fs, { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { writeFile } from '../../src/base/write.ts'
import { CLI, sandbox, writeTree } from '../support/sandbox.ts'

test('a write that is cut short fails, and leaves the old file and no draft', async () => {
  const box = sandbox()
  const settings = JSON.stringify({ mute: { entries: Array.from({ length: 900 }, (_, at) => `skill-${at}`) } })
  writeTree(box.state, { 'skill-graph.json': settings })
  // A limit on the size of files makes the kernel take only a part of a write, as a nearly full disk does.
  const ran = await box.exec('sh', ['-c', 'trap "" XFSZ; ulimit -f 8; exec node "$0" mute --hook post-skill', CLI])
  expect(ran).toMatchObject({ code: 2, stderr: expect.stringContaining('There is no room') })
  expect(readFileSync(join(box.state, 'skill-graph.json'), 'utf8')).toBe(settings)
  expect(readdirSync(box.state)).toEqual(['skill-graph.json'])
})

test('a rename that Windows refuses for a moment is tried again', () => {
  const path = join(sandbox().root, 'file')
  const refuse = (code: string) => () => {
    throw Object.assign(new Error(code), { code })
  }
  const spy = vi.spyOn(fs, 'renameSync').mockImplementationOnce(refuse('EPERM')).mockImplementationOnce(refuse('EBUSY'))
  syncBuiltinESMExports()
  onTestFinished(() => {
    spy.mockRestore()
    syncBuiltinESMExports()
  })
  writeFile(path, 'new')
  expect([readFileSync(path, 'utf8'), spy.mock.calls.length]).toEqual(['new', 3])
})

test('a file keeps its mode, and a link stays a link even where its file is missing', () => {
  const { root } = sandbox()
  writeFileSync(join(root, 'script'), 'old', { mode: 0o750 })
  for (const target of ['script', 'not-yet']) {
    symlinkSync(target, join(root, `to-${target}`))
    writeFile(join(root, `to-${target}`), 'new')
    expect([lstatSync(join(root, `to-${target}`)).isSymbolicLink(), readFileSync(join(root, target), 'utf8')]).toEqual([
      true,
      'new',
    ])
  }
  expect(statSync(join(root, 'script')).mode & 0o777).toBe(0o750)
  symlinkSync('unmounted/file', join(root, 'lost'))
  expect(() => writeFile(join(root, 'lost'), 'new')).toThrow('whose folder is missing')
})
