import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { nodeFiles } from '../../src/base/read.ts'
import { openDisk } from '../../src/claude/discovery/disk.ts'
import { placeOf } from '../../src/claude/place.ts'
import { chainProblems } from '../../src/features/contracts/chain.ts'
import { route } from '../../src/features/contracts/route.ts'
import { impactOf, traverse } from '../../src/features/contracts/traverse.ts'
import { compile } from '../../src/graph/compile.ts'
import { graphOf } from '../../src/graph/graph.ts'
import { machineSources } from '../../src/workspace/sources.ts'
import { openSandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { PIPELINE, skillsWith } from './fixtures.ts'

const box = openSandbox()
afterAll(box.remove)
writeTree(
  box.project,
  skillsWith({
    ...PIPELINE,
    'too-new': { output: ['note'], dependencies: { login: '>=2' } },
    'bad-range': { output: ['note'], dependencies: { login: 'newest please' } },
    orphan: { output: ['note'], dependencies: { gone: '*' } },
    misspelt: { lifecycle: 'retired' },
    unversioned: { dependencies: { ship: '^1' } },
    'write-note': { input: ['spec'], output: ['note'] },
    polish: { input: ['draft'], output: ['draft'] },
    typeset: { input: ['draft'], output: ['page'] },
    bind: { input: ['page'], output: ['book'] },
    encode: { input: ['text'], output: ['bytes'] },
    decode: { input: ['bytes'], output: ['text'] },
  }),
)
const frontmatter = 'metadata:\n  skill-graph:\n    depends-on: [login, gone, mcp:absent]'
writeTree(box.project, { '.claude/skills/plain/SKILL.md': skillFile('Plain', { frontmatter }) })
const { graph } = compile(machineSources(openDisk(nodeFiles), placeOf(box.env, box.project), box.project))
const guide = { command: (...args: string[]) => args.join(' ') }
const idsOf = (items: { id: string }[]) => items.map(({ id }) => id)

/** A graph of skills, each given as its inputs and its outputs. */
function typed(skills: [string[], string[]][]) {
  return graphOf({
    version: 1,
    nodes: [
      ...skills.map((_, at) => ({ key: `s${at}`, id: `s${at}`, kind: 'skill' })),
      ...[...new Set(skills.flat(2))].map((id) => ({ key: `type/${id}`, id, kind: 'type' })),
    ],
    edges: skills.flatMap((ends, at) =>
      ends.flatMap((names, end) =>
        names.map((name) => ({ type: end ? 'produces' : 'consumes', from: `s${at}`, to: `type/${name}` })),
      ),
    ),
  })
}

describe('route', () => {
  test.each([
    ['release', [], ['login', 'specify', 'plan', 'ship'], ['idea'], 'dependencies and producers come first'],
    ['release', ['spec'], ['login', 'plan', 'ship'], [], 'it starts from what one has'],
    ['note', ['idea'], ['specify', 'write-note'], [], 'a longer sound chain beats a faulty one'],
    ['draft', [], ['polish'], ['draft'], 'a skill may refine its own type'],
    ['book', [], ['typeset', 'bind'], ['draft'], 'a circle far back does not cut the chain short'],
    ['bytes', ['text'], ['encode'], [], 'a circle of types is no trap'],
    ['bytes', [], ['encode'], ['text'], 'a circle is entered as late as can be'],
  ])('%s from %j is %j and needs %j: %s', (output, have, chain, needs) => {
    const found = route(graph, output, have, guide)
    expect([idsOf(found.chain), found.needs, found.problems]).toEqual([chain, needs, []])
  })

  test('shows rival producers, inactive ones too', () => {
    expect(route(graph, 'release', [], guide).rivals).toMatchObject([
      {
        type: 'tasks',
        chosen: 'plan',
        others: [{ id: 'old-plan', lifecycle: 'inactive' }, { id: 'plan-with-budget' }],
      },
    ])
  })

  test('says so when nothing produces the type', () => {
    expect(() => route(graph, 'idea', [], guide)).toThrow(/No active skill produces "idea".*contract list/)
  })

  test('no set of skills gives the type in fewer steps, also where branches share a step', () => {
    const types = (minLength: number) => fc.uniqueArray(fc.constantFrom(...'abcdef'), { minLength, maxLength: 3 })
    const gives = (skills: string[][][], goal: string) => {
      const made = new Set(['a'])
      for (const _ of skills)
        for (const [input, output] of skills)
          if (input.every((type) => made.has(type))) for (const type of output) made.add(type)
      return made.has(goal)
    }
    fc.assert(
      fc.property(fc.array(fc.tuple(types(1), types(1)), { minLength: 5, maxLength: 8 }), (skills) => {
        const subsets = Array.from({ length: 2 ** skills.length }, (_, bits) =>
          skills.filter((_, at) => bits & (1 << at)),
        )
        for (const goal of [...'bcdef'].filter((type) => gives(skills, type))) {
          const fewest = Math.min(...subsets.filter((some) => gives(some, goal)).map(({ length }) => length))
          expect(route(typed(skills), goal, ['a'], guide)).toMatchObject({ chain: { length: fewest }, needs: [] })
        }
      }),
      { seed: 8, numRuns: 300 },
    )
  })

  test('says so where it could not compare every chain', () => {
    const layers = Array.from({ length: 30 }, (_, at) => [[`t${at}`], [`t${at + 1}`]])
    const { chain, note } = route(typed([...layers, ...layers]), 't30', ['t0'], guide)
    expect([chain.length, note]).toEqual([30, expect.stringContaining('too many')])
  })

  test('gives a valid chain that ends in the wanted type, whatever the graph', () => {
    const types = fc.uniqueArray(fc.constantFrom(...'abcdef'), { maxLength: 3 })
    fc.assert(
      fc.property(fc.array(fc.tuple(types, types), { minLength: 1 }), types, (skills, have) => {
        const random = typed(skills)
        for (const output of skills[0][1]) {
          const { chain, problems } = route(random, output, have, guide)
          expect(problems).toEqual([])
          expect(chain.at(-1)?.output).toContain(output)
        }
      }),
      { seed: 8, numRuns: 500 },
    )
  })
})

test.each([
  ['specify plan login ship', []],
  ['login plan ship', []],
  ['specify ship', ['2 missing-dependency', '2 type-mismatch']],
  ['specfy old-plan plan-with-budget', ['1 unknown', '2 inactive', '3 type-mismatch', '3 type-mismatch']],
  ['login too-new bad-range orphan', ['2 out-of-range', '3 invalid-range', '4 missing-dependency']],
  ['misspelt', ['1 invalid-contract']],
  ['login plain', ['2 missing-dependency', '2 missing-dependency']],
  ['login ship unversioned', ['3 out-of-range']],
])('the chain %s has the problems %j', (chain, expected) => {
  expect(chainProblems(graph, chain.split(' ')).map(({ step, code }) => `${step} ${code}`)).toEqual(expected)
})

test('dependencies are walked either way, to a depth, and a missing one is named', () => {
  const walk = (id: string, direction, depth?: number) => traverse(graph, graph.node(id), direction, depth)
  expect(walk('unversioned', 'dependencies')).toMatchObject([
    { id: 'ship', depth: 1, range: '^1' },
    { id: 'login', depth: 2, via: 'ship' },
  ])
  expect(idsOf(walk('login', 'dependents', 1))).toEqual(['bad-range', 'plain', 'ship', 'too-new'])
  expect(walk('orphan', 'dependencies')).toMatchObject([{ id: 'gone', missing: true }])
})

test('impact follows types and dependencies', () => {
  const { consumers, dependents } = impactOf(graph, graph.node('specify'))
  expect(idsOf(consumers)).toEqual(['plan', 'plan-with-budget', 'write-note'])
  expect(dependents.slice(3)).toMatchObject([
    { id: 'ship', through: 'tasks' },
    { id: 'unversioned', through: 'depends-on', depth: 3 },
  ])
})
