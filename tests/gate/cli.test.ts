import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { skillDeclaring } from '../support/declarations.ts'
import { read } from '../support/files.ts'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { bodyOf, folderOf, gate, LIBRARY, named } from './support.ts'

const [DJANGO, REVIEW] = ['ecc:django-tdd', 'agent-skills:code-review-and-quality']

function withDraft(text: string) {
  const box = sandbox()
  box.install(LIBRARY)
  writeTree(box.home, { 'draft/SKILL.md': text })
  return box
}

test('a copy of an installed plugin exits 1 with evidence, and passes once it takes the advice', async () => {
  const box = withDraft(skillFile('House rules.', { body: bodyOf(DJANGO) }))
  const { code, stdout } = await box.cli(['gate', '../draft/SKILL.md'])
  expect(code).toBe(1)
  expect(stdout).toContain(`Duplicates ${DJANGO} (skill): 100% of its text is also there.`)

  const [, here, there] = /Line (\d+) here is line (\d+) there/.exec(stdout) ?? []
  const lineOf = (folder: string, line?: string) => read(folder, 'SKILL.md').split('\n')[Number(line) - 1]
  expect(lineOf(join(box.home, 'draft'), here)).toMatch(/\w/)
  expect(lineOf(join(box.home, 'draft'), here)).toBe(lineOf(folderOf(DJANGO), there))

  const [frontmatter] = /metadata: .*/.exec(stdout) ?? []
  writeTree(box.home, { 'draft/SKILL.md': skillFile('House rules.', { frontmatter, body: bodyOf(DJANGO) }) })
  expect(await box.cli(['gate', '../draft'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Note for the reviewer: it extends ${DJANGO}`),
  })
})

test('`extends` excuses only the pair that it names', async () => {
  const box = withDraft(skillDeclaring('House rules.', 'extends: [django-tdd]') + bodyOf(DJANGO) + bodyOf(REVIEW))
  const result = await gate(box, '../draft')
  expect([named(result, 'note'), named(result, 'duplicate')]).toEqual([{ draft: [DJANGO] }, { draft: [REVIEW] }])
})

test('a mistyped `extends` excuses nothing, and the nearest name is given', async () => {
  const box = withDraft(skillDeclaring('House rules.', 'extends: [ecc:djnago-tdd]') + bodyOf(DJANGO))
  expect(await box.cli(['gate', '../draft'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`Did you mean "${DJANGO}"?`),
  })
})

test('a skill is no duplicate of itself, nor of its installed release', async () => {
  const box = sandbox()
  box.install(LIBRARY)
  cpSync(LIBRARY, box.project, { recursive: true })
  expect(await gate(box, 'ecc/skills/django-tdd')).toMatchObject({ held: false, compared: 10 })
})

test('two candidates are checked against each other', async () => {
  const box = sandbox()
  const copy = skillFile('House rules.', { body: bodyOf(REVIEW) })
  writeTree(box.home, { 'one/SKILL.md': copy, 'two.md': copy })
  expect(named(await gate(box, '../one', '../two.md'), 'duplicate')).toEqual({ one: ['two'], two: ['one'] })
})

test("a library's own stack is narrower than its language, not a sibling, even where stacks imply each other", async () => {
  const box = sandbox()
  const stack = (word: string, other: string) => ({
    description: word,
    kind: 'framework',
    words: [word],
    language: ['python'],
    implies: [other],
  })
  writeTree(box.project, {
    'skill-graph.json': { catalog: { stacks: { acme: stack('acme', 'zenith'), zenith: stack('zenith', 'acme') } } },
    '.claude/skills/python-testing/SKILL.md': skillFile('Python testing with fixtures, mocks and coverage.'),
    '.claude/skills/acme-testing/SKILL.md': skillFile('Acme testing with fixtures, factories and coverage.'),
  })
  const { candidates } = await gate(box, '.claude/skills/acme-testing')
  expect(candidates).toMatchObject([{ matches: [{ id: 'python-testing' }] }])
})

test.each([
  ['nowhere', /does not exist/],
  ['.git', /holds no skill/],
])('%s is bad input, not a pass', async (path, message) => {
  expect(await sandbox().cli(['gate', path])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) })
})
