import { expect, test } from 'vitest'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { DISGUISES } from './disguises.ts'
import { bodyOf, gate, LIBRARY, named } from './support.ts'

const ORIGINALS = [
  'agent-skills:code-review-and-quality',
  'cc-skills-golang:golang-testing',
  'ecc:django-tdd',
  'ecc:laravel-tdd',
  'superpowers:test-driven-development',
]

/** One at a time, as the copies share their descriptions. */
async function verdictsOn(disguise: keyof typeof DISGUISES) {
  const box = sandbox()
  const levels: (string | undefined)[] = []
  for (const [at, id] of ORIGINALS.entries()) {
    const { description, body } = DISGUISES[disguise](bodyOf(id), at)
    writeTree(box.home, { 'draft/SKILL.md': skillFile(description, { body }) })
    const { candidates } = await gate(box, '../draft', '--library', LIBRARY)
    levels.push(candidates[0]?.matches.find((match) => match.id === id)?.level)
  }
  return levels
}

test.each([
  'a third of the sections dropped',
  'also reordered and rewrapped',
  'also one word in ten replaced',
] as const)('a copy with a new name and description is held: %s', async (disguise) => {
  expect(await verdictsOn(disguise)).toEqual(ORIGINALS.map(() => 'duplicate'))
})

test('a copy that is padded with as much new text is at least named', async () => {
  expect(await verdictsOn('also doubled with new text')).not.toContain(undefined)
})

test('of published skills, it holds the one real copy, names rivals, and keeps siblings apart', async () => {
  const result = await gate(sandbox(), LIBRARY)
  expect(result.candidates.filter(({ held }) => held).map(({ id }) => id)).toEqual([
    'ecc:hookify-rules',
    'hookify:writing-rules',
  ])
  const overlaps = named(result, 'overlap')
  expect(overlaps['ecc:golang-testing']).toContain('cc-skills-golang:golang-testing')
  expect(overlaps['superpowers:requesting-code-review']).toContain('agent-skills:code-review-and-quality')
  expect(overlaps['agent-skills:test-driven-development']).toEqual(
    expect.arrayContaining(['superpowers:test-driven-development', 'ecc:tdd-workflow']),
  )
  expect(overlaps['ecc:django-tdd']).not.toContain('ecc:laravel-tdd')
})

test('a copy does not pass by naming another stack in its description', async () => {
  const box = sandbox()
  writeTree(box.home, { 'rails-specs/SKILL.md': skillFile('Rails testing.', { body: bodyOf('ecc:django-tdd') }) })
  expect(named(await gate(box, '../rails-specs', '--library', LIBRARY), 'duplicate')).toEqual({
    'rails-specs': ['ecc:django-tdd'],
  })
})

test("a template that many skills share is no copying, and does not hide a copy of the crowd's last", async () => {
  const box = sandbox()
  const template = bodyOf('superpowers:requesting-code-review').slice(0, 900)
  const own = (seed: number) => Array.from({ length: 60 }, (_, at) => `w${seed}x${at}`).join(' ')
  const skill = (name: string, seed: number) => skillFile(`About ${name}.`, { body: `${template}\n${own(seed)}` })
  for (let at = 100; at < 200; at++) writeTree(box.project, { [`.claude/skills/s${at}/SKILL.md`]: skill(`s${at}`, at) })
  writeTree(box.home, { 'drafts/copy/SKILL.md': skill('copy', 199), 'drafts/fresh/SKILL.md': skill('fresh', 7) })
  expect(named(await gate(box, '../drafts'), 'duplicate')).toEqual({ copy: ['s199'], fresh: [] })
})
