import { statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import model from '../../catalog/ranker.json' with { type: 'json' }
import { adviseOn } from '../../src/claude/turn.ts'
import { catalogWith } from '../../src/graph/catalog.ts'
import { NEW_WORK, OUTPUTS_KEY } from '../../src/suggest/prompt/classifier.ts'
import { rank } from '../../src/suggest/prompt/rank.ts'
import { requestOf } from '../../src/suggest/prompt/request.ts'
import { search } from '../../src/suggest/prompt/search.ts'
import { DEFAULT_SITUATION } from '../../src/suggest/situation.ts'
import { libraryOf } from '../start/library.ts'
import { declaring } from '../support/declarations.ts'
import { perform } from '../support/in-process.ts'
import { prompt, RUST_ERROR } from '../support/payloads.ts'
import { installed, REPO, sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const SKILLS = {
  'git:commit': 'Create a git commit from the current changes, with a good message.',
  'git:open-pr': 'Commit, push and open a pull request with a title and description.',
  'dev:debug': 'Find the root cause of any bug, failing test or unexpected behaviour.',
  'dev:brainstorm': 'Explore ideas and options with the user before designing a feature.',
  'dev:performance-tuning': 'Profile slow code and optimize its performance.',
  'dev:rust-build-fixer': 'Fixes Rust build errors and borrow checker errors.',
  'dev:implement': 'Carry out a ticket from start to finish.',
  'db:pg-tune': 'Tune slow Postgres queries with EXPLAIN ANALYZE and indexes.',
  'ops:careful': 'Warn before destructive commands such as dropping a table or a force push.',
  'ops:save-session': 'Save the state of this session to a file, to resume the work later.',
  'web:pricing': 'Choose pricing tiers and packaging.',
}
const TUNE = 'tune this slow postgres query with explain analyze'

function router(more = {}) {
  const index = libraryOf({ ...SKILLS, ...more }).index('prompt-submit')
  const advise = (text: string, situation = {}) => adviseOn(text, index, { ...DEFAULT_SITUATION, ...situation })
  return { index, advise, pick: (text: string, situation = {}) => advise(text, situation).pick?.id }
}

test('everyday requests, in any of the languages, reach the entry that serves them', () => {
  const { pick } = router()
  const expected = {
    'commit this': 'git:commit',
    'create pr': 'git:open-pr',
    'commit, push and open a PR': 'git:open-pr',
    "let's brainstorm": 'dev:brainstorm',
    'the export button crashes the app since yesterday, why?': 'dev:debug',
    帮我提交代码: 'git:commit',
    コミットして: 'git:commit',
    커밋해줘: 'git:commit',
    'закоммить изменения': 'git:commit',
    'crea un pull request con esto': 'git:open-pr',
    'faz o commit dessas mudanças': 'git:commit',
    'erstell bitte einen PR dafür': 'git:open-pr',
    'ouvre une PR pour ça': 'git:open-pr',
    [`got this\n${RUST_ERROR}`]: 'dev:rust-build-fixer',
    [`<ide_opened_file>The user opened a.ts.</ide_opened_file>\n<ide_selection>x</ide_selection>${TUNE}`]: 'db:pg-tune',
    [`<system-reminder>Be brief.</system-reminder>\n${TUNE}\n<system-reminder>Commit this.</system-reminder>`]:
      'db:pg-tune',
    'the ticket is ready, go ahead /implement': 'dev:implement',
    'read the spec and then /implement it': 'dev:implement',
    'do it with the pg-tune skill': 'db:pg-tune',
  }
  expect(Object.fromEntries(Object.keys(expected).map((text) => [text, pick(text, { isFirstTurn: false })]))).toEqual(
    expected,
  )
})

test.each([true, false])(
  'talk about a skill, and everyday words that are its name, get silence (first turn: %s)',
  (isFirstTurn) => {
    const { pick } = router()
    const spoken = [
      'stop suggesting pg-tune',
      'what does the pg-tune skill do?',
      'what is pg-tune?',
      'why does it keep recommending `careful`',
      'is the pg-tune skill installed',
      'be careful with the date parsing',
      'save the session id in localStorage',
      'add a link to /pricing',
      'the /pricing page needs a footer',
      "don't commit yet",
      'whats next on speaker diarization',
      '<ide_opened_file>The user opened slow-postgres-query.sql.</ide_opened_file>',
      `<task-notification>done</task-notification> ${TUNE}`,
    ].filter((text) => pick(text, { isFirstTurn }))
    expect(spoken).toEqual([])
  },
)

test('an intent that nothing serves gets silence, and says so', () => {
  expect(router().advise('address the review comments on the PR')).toMatchObject({ reason: 'unserved' })
})

test('a weak suggestion is made again when the skill is plainly asked for, and a sure one is not', () => {
  const { pick } = router()
  const after = (confidence: number) => ({ toldAt: () => confidence })
  expect([0.6, 0.99, Number.POSITIVE_INFINITY].map((told) => pick('commit this', after(told)))).toEqual([
    'git:commit',
    undefined,
    undefined,
  ])
  expect([0.99, 1].map((told) => pick('use the pg-tune skill', after(told)))).toEqual(['db:pg-tune', undefined])
})

test("an owner's keyword of one word is enough", async () => {
  const box = sandbox()
  writeTree(box.project, {
    '.claude/skills/house-style/SKILL.md': skillFile('How we write backend code.'),
    '.claude/skills/skill-rules.json': { skills: { 'house-style': { promptTriggers: { keywords: ['controller'] } } } },
  })
  const route = async (text: string) => (await perform(box, 'route', { prompt: text, midSession: true })).id
  expect([await route('add one more field to the orders Controllers'), await route('add one more field')]).toEqual([
    'house-style',
    null,
  ])
  expect(router({ mine: { frontmatter: declaring({ triggers: ['zeta'] }) } }).pick('ok now do the zeta bit')).toBe(
    'mine',
  )
})

test('copies under other names count as one, and leave room for their rivals', () => {
  const body = 'Read the plan of the slow query, then add the index that it lacks and measure the query again.'
  const copies = Object.fromEntries(
    Array.from({ length: 10 }, (_, at) => [
      `fork${at}:tune-${at}`,
      { description: 'Speed up slow SQL queries.', body },
    ]),
  )
  const hits = search('slow queries', router(copies).index, { minimum: 0, limit: 3 }).map(({ card }) => card.id)
  expect(hits).toContain('db:pg-tune')
  expect(hits.filter((id) => id.startsWith('fork'))).toHaveLength(1)
})

test('a word in a path asks for nothing, but a choice of words does', () => {
  const { pick } = router()
  const later = { isFirstTurn: false }
  expect(requestOf('see @a/b.md and https://x.test/c, then commit/push').paths).toHaveLength(2)
  expect(pick('open @notes/brainstorm/lets-brainstorm/ideas.md', later)).toBeUndefined()
  expect(pick('commit/push', later)).toBe('git:commit')
})

test("in a repo of unknown stacks, an intent goes to the entry for the subject's stack", () => {
  const { pick } = router({
    'dev:write-tests': 'Write unit tests and raise the coverage.',
    'dev:rust-testing': 'Write tests for Rust crates with cargo test and proptest.',
  })
  expect(pick('add tests for this crate')).toBe('dev:rust-testing')
  expect(pick('add tests for the date helper')).toBe('dev:write-tests')
})

test('a search finds what serves its intent, though they share no word', () => {
  expect(search('make page faster', router().index, { minimum: 0.3 })[0]?.card.id).toBe('dev:performance-tuning')
})

test('a later turn is told from the first by the transcript', async () => {
  const box = installed()
  await box.cli(['refresh'])
  writeTree(box.root, { 'later.jsonl': '{}\n' })
  for (const name of ['first', 'later'])
    await box.hook(
      'prompt-submit',
      prompt('referral rewards', { session_id: name, transcript_path: join(box.root, `${name}.jsonl`) }),
    )
  const [first, later] = box.log().map(({ confidence }) => confidence)
  expect(first).toBeGreaterThan(later ?? 0)
})

test('what was learned fits the code and the catalog, and is at most 3 MB', () => {
  const { index } = router()
  const { ranked, silence } = rank(requestOf(TUNE), index)
  expect(Object.keys(model.entry).sort()).toEqual(Object.keys(ranked[0].features).sort())
  expect(Object.keys(model.silence).sort()).toEqual(Object.keys(silence).sort())
  expect(
    index
      .attached()
      .json(OUTPUTS_KEY)
      .map(([name]) => name),
  ).toEqual([...Object.keys(catalogWith().intents), NEW_WORK])
  expect(statSync(join(REPO, 'catalog/word-tables.idx')).size).toBeLessThan(2_990_000)
})

test('the accuracy on our own conversations keeps its floor', async () => {
  const box = sandbox()
  const cases = join(REPO, 'tests/fixtures/conversations/conversations.jsonl')
  const report = await perform(box, 'eval', {
    cases,
    library: join(REPO, 'examples/library'),
    minRecall: 70,
    minPrecision: 90,
  })
  expect(report).toMatchObject({ type: 'conversations', needs: 25, missedLimits: [] })
})
