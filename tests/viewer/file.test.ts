import { readdirSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeKit } from '../library/support.ts'
import { read } from '../support/files.ts'
import { installed, sandbox, skillFile, writeTree } from '../support/sandbox.ts'

test("a library's page holds nothing of the machine that wrote it", async () => {
  const box = sandbox()
  writeKit(box, { 'skills/shared/SKILL.md': skillFile('Shared.'), 'commands/shared.md': skillFile('Hides it.') })
  const pageText = async () => read((await box.json(['view', '--library', '.'])).path)
  const before = await pageText()
  expect(before).toContain('skills/shared/SKILL.md')
  expect(before).not.toContain(box.root)

  box.install()
  writeTree(box.state, { 'local/skills/secret/SKILL.md': skillFile('Secret.') })
  symlinkSync(join(box.state, 'local/skills/secret'), join(box.project, 'skills/secret'))
  expect((await pageText()) === before).toBe(true)
})

test("a machine's page goes to the state folder unless --out names a file, and is private", async () => {
  const box = installed()
  expect((await box.cli(['view'])).stdout).toContain('do not commit it')
  expect(readdirSync(box.project)).toEqual(['.git'])
  expect(statSync(join(box.state, 'skill-graph.html')).mode & 0o777).toBe(0o600)
  expect((await box.json(['view', '--out', 'map.html'])).path).toBe(join(box.project, 'map.html'))
})

test('it does not write through a link that came with the project', async () => {
  const box = sandbox()
  writeTree(box.home, { 'notes.txt': 'Mine.' })
  symlinkSync(join(box.home, 'notes.txt'), join(box.project, 'skill-graph.html'))
  writeKit(box, {})
  expect(await box.cli(['view', '--library', '.'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--out') })
  expect(read(box.home, 'notes.txt')).toBe('Mine.')
})
