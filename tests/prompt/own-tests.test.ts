import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { perform } from '../support/in-process.ts'
import { EXAMPLE_LIBRARY, sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const SKILL = 'growth/skills/referral-program'
const YES = 'set up a referral program so customers invite friends'
const NO = 'this postgres query is slow'
const QUERIES = [
  { query: YES, should_trigger: true },
  { query: NO, should_trigger: false },
]

function libraryWith(files) {
  const box = sandbox()
  cpSync(EXAMPLE_LIBRARY, box.project, { recursive: true })
  writeTree(box.project, files)
  return { box, evaluate: (input = {}) => perform(box, 'eval', { library: box.project, ...input }) }
}

test.each([
  [
    'evals/evals.json',
    {
      skill_name: 'x',
      evals: [
        { id: 1, prompt: YES, files: [] },
        { prompt: NO, should_trigger: false },
      ],
    },
  ],
  ['evals/trigger-eval.json', QUERIES],
  ['eval_set.json', { tags: [{ name: 'a' }], queries: QUERIES }],
  ['tests/cases.jsonl', `\uFEFF${QUERIES.map((item) => JSON.stringify(item)).join('\r\n')}`],
  [
    'evals/prompts.json',
    [
      { prompt: YES, should_trigger: 'True' },
      { prompt: NO, shouldTrigger: 'no' },
    ],
  ],
  ['evals/triggers.json', { should_trigger: [YES], should_not_trigger: [{ prompt: NO }] }],
])('reads %s, found or named', async (name, content) => {
  const { box, evaluate } = libraryWith({ [`${SKILL}/${name}`]: content, [`${SKILL}/package.json`]: '{broken' })
  const overall = { positives: 1, negatives: 1, top1: 1, silence: 1 }
  expect(await evaluate()).toMatchObject({ source: 'files', overall, skipped: [], failures: [] })
  expect(await evaluate({ cases: join(box.project, SKILL, name) })).toMatchObject({ overall })
})

test('a file that cannot be read is named and skipped', async () => {
  const { box } = libraryWith({
    [`${SKILL}/evals/triggers.json`]: QUERIES,
    [`${SKILL}/evals/evals.json`]: '{"evals": [{"prompt": "x",}]}',
    [`${SKILL}/evals/eval-set.json`]: '',
    'backend/skills/postgres-tuning/triggers.json': [{ should_trigger: true }],
  })
  const { code, stdout } = await box.cli(['eval', '--library', '.'])
  expect(code).toBe(0)
  expect(stdout).toContain('eval-set.json is empty')
  expect(stdout).toMatch(/evals\/evals.json: warning: Skipped: .*not valid JSON/)
  expect(stdout).toMatch(/triggers.json, case 1: "query" is missing/)
  expect(stdout).toContain("2 cases from the skills' folders: 2 passed")
})

test('with no cases, each skill is tested on the phrases that it quotes', async () => {
  const { evaluate } = libraryWith({
    'growth/skills/helper/SKILL.md': skillFile(
      'Use when the user says "tune this slow postgres query with explain analyze".',
    ),
    'growth/skills/retired/SKILL.md': skillFile('Use on "my postgres query is slow".', {
      frontmatter: 'disable-model-invocation: true\nuser-invocable: false',
    }),
  })
  expect(await evaluate()).toMatchObject({
    source: 'phrases',
    failures: [{ skill: 'growth:helper', got: 'backend:postgres-tuning' }],
  })
})
