import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { build } from '../../src/features/curation/build.ts'
import { compileLibrary } from '../../src/features/curation/library.ts'
import { END_MARKER, START_MARKER } from '../../src/features/curation/render.ts'
import { filesUnder, read } from '../support/files.ts'
import { installed, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { writeKit } from './support.ts'

test.each([['view'], ['export'], ['export', '--format', 'cypher']])(
  "%s replaces its own output, and nobody else's file",
  async (...command) => {
    const box = installed()
    writeTree(box.project, { 'README.md': 'Written by skill-graph fans.' })
    const codes = []
    for (const out of ['out', 'out', 'README.md']) codes.push((await box.cli([...command, '--out', out])).code)
    expect(codes).toEqual([0, 0, 2])
    expect(read(box.project, 'README.md')).toBe('Written by skill-graph fans.')
  },
)

function withSkill(files = {}) {
  const box = sandbox()
  writeKit(box, { 'skills/a/SKILL.md': skillFile('Does a.'), 'vendor/SKILL.md': skillFile('Does a.'), ...files })
  return box
}

test.each([
  ['indexes/map.json', '{"my":"data"}', 'build'],
  ['indexes/map.json', '[{"my":"data"}]', 'build'],
  ['indexes/map.json', '{"version":1,"nodes":[{"id":"a"}],"edges":[]}', 'build'],
  ['indexes/map.json', '// Mine.\n{}', 'audit --fix'],
  ['indexes/post-skill.idx', 'My own index.', 'build --indexes'],
  ['.skill-graph/metrics.jsonl', '{"visitors":3}\n', 'audit --fix'],
])('%s that holds %j stops %s before it writes anything', async (file, text, command) => {
  const box = withSkill({ [file]: text, 'README.md': `${START_MARKER}\n${END_MARKER}\n` })
  const before = filesUnder(box.project)
  expect(await box.cli(command.split(' '))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not written by'),
  })
  expect(filesUnder(box.project)).toEqual(before)
})

test('a map of ours is rebuilt after a merge conflict, a formatter or a cut', () => {
  const { project } = withSkill()
  const rebuild = () => build(project, compileLibrary(project)).status
  rebuild()
  const map = read(project, 'indexes/map.json')
  const mangled = [
    `<<<<<<< HEAD\n${map}=======\n${map}>>>>>>> theirs\n`,
    `\uFEFF${JSON.stringify(JSON.parse(map), null, 2).replaceAll('\n', '\r\n')}`,
    map.slice(0, 500),
    '',
  ]
  for (const text of mangled) {
    writeTree(project, { 'indexes/map.json': text })
    expect([rebuild(), read(project, 'indexes/map.json')]).toEqual(['written', map])
  }
})

test.each(['indexes', 'indexes/map.json'])('build creates nothing through a dangling link at %s', async (link) => {
  const box = withSkill()
  mkdirSync(dirname(join(box.project, link)), { recursive: true })
  symlinkSync(join(box.home, 'planted'), join(box.project, link))
  expect((await box.cli(['build'])).code).toBe(2)
  expect(existsSync(join(box.home, 'planted'))).toBe(false)
})

test('drift neither replaces nor deletes a file that only has the name of a baseline, or of its ledger', async () => {
  const box = withSkill({ 'package.json': '{}' })
  const { baselineFile } = await box.json(['drift', 'add', 'a', '--upstream', 'vendor'])
  writeTree(box.project, { [baselineFile]: 'Mine.' })
  expect((await box.cli(['drift', 'accept', 'a'])).stderr).toContain('not written by')
  writeKit(box, { 'vendor/new.md': 'New.' })
  await box.json(['drift', 'accept', 'a'])
  expect(read(baselineFile)).toBe('Mine.')

  rmSync(join(box.project, 'skill-graph.json'))
  symlinkSync('package.json', join(box.project, 'skill-graph.json'))
  expect((await box.cli(['drift', 'add', 'a', '--upstream', 'vendor'])).code).toBe(2)
  expect(read(box.project, 'package.json')).toBe('{}')
})

test('render leaves the markers of an indented example alone', async () => {
  const example = `Like this:\n\n    ${START_MARKER}\n    your table\n    ${END_MARKER}\n\n`
  const box = withSkill({ 'README.md': `${example}${START_MARKER}\n${END_MARKER}\n` })
  await box.json(['render'])
  expect(read(box.project, 'README.md')).toMatch(new RegExp(`^${example}.*kit:a`, 's'))
})
