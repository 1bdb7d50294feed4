import { cpSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { skillDeclaring } from '../support/declarations.ts'
import { read } from '../support/files.ts'
import { EXAMPLE_LIBRARY, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { writeKit } from './support.ts'

const section = (words = '') => `<!-- skill-graph:start ${words} -->\nold\n<!-- skill-graph:end -->\n`

test('fills the READMEs of a library and its plugins, once', async () => {
  const box = sandbox()
  cpSync(EXAMPLE_LIBRARY, box.project, { recursive: true })
  writeTree(box.project, {
    'README.md': `${section('plugins')}${section('agents plugin=backend')}`,
    'growth/README.md': section(),
    'backend/README.md': 'No markers.',
  })
  expect((await box.cli(['render', '--check'])).code).toBe(1)
  expect(read(box.project, 'growth/README.md')).toBe(section())
  expect((await box.json(['render'])).files).toEqual([
    { file: 'README.md', status: 'written' },
    { file: 'growth/README.md', status: 'written' },
  ])
  expect(read(box.project, 'README.md')).toContain('| [growth](growth) | 3 |')
  expect(read(box.project, 'README.md')).toContain('(backend/agents/rust-build-fixer.md)')
  expect(read(box.project, 'growth/README.md')).toContain(
    '| [growth:pricing-tiers](skills/pricing-tiers/SKILL.md) | skill |',
  )
  expect(read(box.project, 'growth/README.md')).not.toContain('backend')
  expect((await box.cli(['render', '--check'])).code).toBe(0)
})

test('keeps every byte outside the sections, the line ends, and markers in code blocks', async () => {
  const box = sandbox()
  const page = (body: string) =>
    `\uFEFF# Café  \n\`\`\`md\n${section()}\`\`\`\n${section('relations').replace('old', body)}end`.replaceAll(
      '\n',
      '\r\n',
    )
  writeKit(box, {
    'skills/a/SKILL.md': skillDeclaring('A.', 'extends: [b]'),
    'skills/b/SKILL.md': skillFile('B.'),
    'README.md': page('old'),
  })
  await box.cli(['render'])
  const row = '| [kit:a](skills/a/SKILL.md) | extends | [kit:b](skills/b/SKILL.md) |'
  expect(read(box.project, 'README.md')).toBe(page(`\n| Entry | Relation | Target |\n| --- | --- | --- |\n${row}\n`))
})

test("a skill's text stays inside its cell", async () => {
  const box = sandbox()
  const description = 'a \\| b | c\n<!-- skill-graph:end -->\n<img src=x> ![i](u) `code`'
  writeKit(box, { 'skills/x](y) |z/SKILL.md': skillFile(JSON.stringify(description)), 'README.md': section('skills') })
  await box.cli(['render'])
  expect(read(box.project, 'README.md').split('\n')[4]).toBe(
    '| [kit:x\\](y) \\|z](skills/x%5D%28y%29%20%7Cz/SKILL.md) | a \\\\\\| b \\| c &lt;!-- skill-graph:end --&gt; &lt;img src=x&gt; !\\[i\\](u) \\`code\\` |',
  )
  expect((await box.cli(['render', '--check'])).code).toBe(0)
})

test.each([
  ['no markers', 'Text.', 'has no marked section'],
  ['no end', `<!-- skill-graph:start -->\nText.\n${section()}`, 'bad.md:1: this section is never closed'],
  ['no start', 'Text.\n<!-- skill-graph:end -->', 'bad.md:2: this end marker has no start'],
  ['an unknown table', section('skils'), 'Did you mean "skills"?'],
  ['an unknown plugin', section('plugin=kti'), 'Did you mean "kit"?'],
  ['another encoding', Buffer.from(`Café\n${section()}`, 'latin1'), 'not UTF-8'],
])('refuses a file with %s, and then writes no other', async (_, content, message) => {
  const box = sandbox()
  writeKit(box, { 'skills/a/SKILL.md': skillFile('A.'), 'README.md': section(), 'bad.md': content })
  expect(await box.cli(['render', 'README.md', 'bad.md'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  })
  expect([read(box.project, 'README.md'), readFileSync(join(box.project, 'bad.md'))]).toEqual([
    section(),
    Buffer.from(content),
  ])
})

test('refuses where no README has markers, or one is a link out of the project', async () => {
  const box = sandbox()
  writeKit(box, { 'skills/a/SKILL.md': skillFile('A.'), '../other.md': section() })
  expect(await box.cli(['render'])).toMatchObject({ code: 2, stderr: expect.stringContaining('skill-graph:start') })
  symlinkSync(join(box.home, 'other.md'), join(box.project, 'README.md'))
  expect((await box.cli(['render'])).code).toBe(2)
  expect(read(box.home, 'other.md')).toBe(section())
})
