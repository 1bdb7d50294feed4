import { afterAll, expect, test } from 'vitest'
import { violationsOf } from '../../src/base/validate.ts'
import { BUILT_IN_QUERIES, runQuery } from '../../src/features/curation/query.ts'
import { graphOf } from '../../src/graph/graph.ts'
import { QuerySchema } from '../../src/graph/named-query.ts'
import { skillDeclaring } from '../support/declarations.ts'
import { EXAMPLE_LIBRARY, openSandbox, sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const box = openSandbox()
afterAll(box.remove)
writeTree(box.project, {
  '.claude/skills/base/SKILL.md': skillDeclaring(
    'Review contracts for risky clauses.',
    'depends-on: ["mcp:db"]',
    'precedes: [fixer]',
  ),
  '.claude/skills/middle/SKILL.md': skillDeclaring(
    'Review leases for rent terms.',
    'extends: [base]',
    'overlaps-with: [base, fixer]',
  ),
  '.claude/skills/leaf/SKILL.md': skillDeclaring(
    'Translate poems into Welsh.',
    'extends: [middle]',
    'depends-on: [base]',
    'replaces: [old]',
  ),
  '.claude/skills/fixer/SKILL.md': skillDeclaring('Untangle knitting patterns.', 'remediates: [merge-conflict]'),
  '.claude/skills/old/SKILL.md': skillFile('Bake sourdough bread at home.'),
  'skill-graph.json': {
    forks: {
      leaf: { upstream: 'https://me:secret@example.invalid/skills.git?token=secret', ref: 'main', path: 'leaf' },
    },
    queries: {
      'base-steps': {
        description: 'Next steps of bases',
        steps: [{ out: 'extends', repeat: true }, { out: ['precedes'] }],
      },
      unlinked: { description: 'No base', start: { scopes: ['project'], without: ['extends'] } },
    },
  },
})

test.each([
  ['what-remediates merge-conflict', ['fixer']],
  ['what-extends base', ['middle', 'leaf']],
  ['what-follows /base', ['fixer']],
  ['what-depends-on mcp:db', ['base', 'leaf']],
  ['overlap-candidates', ['middle']],
  ['overlap-candidates middle', ['fixer']],
  ['unroutable-skills', ['old']],
  ['forks', ['https://example.invalid/skills.git#main:leaf']],
  ['base-steps leaf', ['fixer']],
  ['unlinked', ['fixer', 'old']],
])('query %s', async (words, ids) => {
  const { rows } = await box.json(['query', ...words.split(' ')])
  expect(rows.map(({ id }) => id)).toEqual(ids)
})

test.each([
  ['what-extend', 'Did you mean "what-extends"?'],
  ['what-remediates merge-conflct', 'Did you mean "merge-conflict"?'],
])('query %s names the nearest', async (words, message) => {
  expect(await box.cli(['query', ...words.split(' ')])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  })
})

test('in a library that is not installed, an empty answer gives the command that asks the library', async () => {
  const inLibrary = (...args: string[]) => sandbox().cli(['query', 'what-extends', ...args], { cwd: EXAMPLE_LIBRARY })
  expect((await inLibrary()).stdout).toMatch(/Nothing found in what is installed.* query what-extends --library /)
  expect((await inLibrary('django-patterns')).stderr).toContain('add --library')
})

test('an answer from a library with errors says that it may lack rows', async () => {
  const broken = sandbox()
  writeTree(broken.project, { 'skills/a/SKILL.md': skillDeclaring('A.', 'extends: [nowhere]') })
  expect((await broken.cli(['query', 'what-extends', '--library', '.'])).stderr).toContain('The library has errors')
})

test('with no name it lists the built-in queries and the added ones', async () => {
  const { queries } = await box.json(['query'])
  expect(queries.map(({ name }) => name)).toEqual([...BUILT_IN_QUERIES.keys(), 'base-steps', 'unlinked'])
})

test('a mistyped query is refused with its line, not run in part', async () => {
  const other = sandbox()
  writeTree(other.project, { 'skill-graph.json': { queries: { mine: { description: 'x', start: { knids: [] } } } } })
  expect((await other.cli(['query', 'mine'])).stderr).toMatch(/skill-graph.json:6: .*Did you mean "kinds"/)
})

test('the built-in queries fit the schema', () => {
  expect([...BUILT_IN_QUERIES.values()].flatMap((query) => violationsOf(QuerySchema, query))).toEqual([])
})

function chain(length: number, type: 'follows' | 'extends') {
  const nodes = Array.from({ length }, (_, at) => ({ key: `s${at}`, id: `s${at}`, kind: 'skill' as const }))
  const edges = nodes
    .slice(1)
    .map(({ key }, at) => ({ type, from: key, to: `s${at}`, origin: 'mined' as const, file: '' }))
  return graphOf({ version: 1, nodes, edges })
}

test('what-follows also reads mined edges, which point the other way', () => {
  const rows = runQuery(chain(3, 'follows'), BUILT_IN_QUERIES.get('what-follows') ?? { description: '' }, {
    subject: 's1',
  })
  expect(rows).toMatchObject([{ start: 's1', id: 's2' }])
})

test('a query that would pair everything with everything is stopped', () => {
  const query = { description: '', steps: [{ in: ['extends' as const], repeat: true }] }
  expect(() => runQuery(chain(2000, 'extends'), query)).toThrow('Name a subject')
})
