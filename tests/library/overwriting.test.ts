import { expect, test } from 'vitest'
import { read } from '../support/files.ts'
import { installed, skillFile, writeTree } from '../support/sandbox.ts'

test.each([['view'], ['export'], ['export', '--format', 'cypher']])(
  "%s replaces its own output, and nobody else's file",
  async (...command) => {
    const box = installed()
    writeTree(box.project, { 'README.md': 'Mine.' })
    const codes = []
    for (const out of ['out', 'out', 'README.md']) codes.push((await box.cli([...command, '--out', out])).code)
    expect(codes).toEqual([0, 0, 2])
    expect(read(box.project, 'README.md')).toBe('Mine.')
  },
)

test("build leaves somebody else's map.json alone, and mends one that a merge mangled", async () => {
  const box = installed()
  writeTree(box.project, { '.claude/skills/a/SKILL.md': skillFile('Does a.'), 'indexes/map.json': '{"my":"data"}' })
  expect(await box.cli(['build'])).toMatchObject({ code: 2, stderr: expect.stringContaining('not written by') })
  expect(read(box.project, 'indexes/map.json')).toBe('{"my":"data"}')
  writeTree(box.project, { 'indexes/map.json': '<<<<<<< HEAD' })
  expect((await box.cli(['build'])).code).toBe(0)
})
