import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../src/base/read.ts'
import { openDisk } from '../../src/claude/discovery/disk.ts'
import { placeOf } from '../../src/claude/place.ts'
import { compile } from '../../src/graph/compile.ts'
import { indexBytes, indexInputOf } from '../../src/index/build/indexes.ts'
import { HOOK_NAMES } from '../../src/index/format.ts'
import { librarySources, machineSources } from '../../src/workspace/sources.ts'
import { wordTables } from '../../src/workspace/word-tables.ts'
import { skillDeclaring } from '../support/declarations.ts'
import { EXAMPLE_LIBRARY, sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const declaring = (lines: string, description = 'Does a thing.') => skillDeclaring(description, lines)

function compiled(files: Record<string, string | object>) {
  const box = sandbox()
  writeTree(
    box.project,
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [
        name.includes('.') ? name : `.claude/skills/${name}/SKILL.md`,
        text,
      ]),
    ),
  )
  const { graph, problems } = compile(machineSources(openDisk(nodeFiles), placeOf(box.env, box.project), box.project))
  const declared = graph.edges
    .filter(({ origin }) => origin === 'declared')
    .map(({ from, type, to }) => `${from} ${type} ${to}`)
  return { graph, problems, declared }
}

test('a library compiles to the same bytes wherever it lies', () => {
  const copy = join(sandbox().root, 'copy')
  cpSync(EXAMPLE_LIBRARY, copy, { recursive: true })
  const [here, there] = [EXAMPLE_LIBRARY, copy].map((folder) => {
    const input = indexInputOf(compile(librarySources(nodeFiles, folder)))
    return [
      JSON.stringify(input.graph),
      ...HOOK_NAMES.map((hook) => Buffer.from(indexBytes(hook, input, wordTables())).toString('hex')),
    ]
  })
  expect(there).toEqual(here)
})

test('every edge says where it came from', () => {
  const { edges } = compile(librarySources(nodeFiles, EXAMPLE_LIBRARY)).graph
  expect(edges.filter(({ file, origin }) => !file || !origin)).toEqual([])
  expect(edges.filter(({ type }) => type === 'precedes')).toMatchObject([
    {
      from: 'workflow:shape-idea',
      to: 'workflow:write-plan',
      origin: 'inferred',
      file: 'workflow/skills/shape-idea/SKILL.md',
    },
  ])
})

test('a string, a comma-separated string and a list declare the same', () => {
  const { declared, problems } = compiled({
    a: declaring('stacks: python, rust\nprecedes: b'),
    b: declaring('stacks: [python, rust]'),
  })
  expect(problems).toEqual([])
  expect(declared).toEqual([
    'a precedes b',
    'a tagged stack/python',
    'a tagged stack/rust',
    'b tagged stack/python',
    'b tagged stack/rust',
  ])
})

test('a typo drops one declaration, with its line and the nearest valid name', () => {
  const { declared, problems } = compiled({
    a: declaring('stacks:\n  - rust\n  - pyhton\nextnds: b\nprecedes: bb'),
    b: skillFile('B.'),
  })
  expect(declared).toEqual(['a tagged stack/rust'])
  expect(problems.map(({ line, message }) => [line, /Did you mean "(.*)"/.exec(message)?.[1]])).toEqual([
    [8, 'extends'],
    [7, 'python'],
    [9, 'b'],
  ])
})

test('a declared list, even an empty one, switches its inference off', () => {
  const description = 'Django models, views and ORM patterns.'
  const { graph } = compiled({ 'django-a': skillFile(description), 'django-b': declaring('stacks: []', description) })
  expect([graph.tags('django-a', 'stack').includes('django'), graph.tags('django-b', 'stack')]).toEqual([true, []])
})

test('the edge that closes a cycle is dropped and named', () => {
  const { declared, problems } = compiled({ a: declaring('replaces: b'), b: declaring('supersedes: a') })
  expect(declared).toEqual(['a replaces b'])
  expect(problems).toMatchObject([{ rule: 'cycle', line: 5, message: expect.stringContaining('b -> a -> b') }])
})

test('one wrong setting costs only itself', () => {
  const settings = {
    sensitivity: 'loud',
    mute: { hooks: ['nope'] },
    declarations: { a: { stacks: 'rust', contract: 7 }, 'absent:skill': { stacks: ['go'] } },
  }
  const { declared, problems } = compiled({ a: skillFile('A.'), 'skill-graph.json': settings })
  expect(declared).toEqual(['a tagged stack/rust'])
  expect(problems.map(({ line }) => line)).toEqual([2, 5, 11])
})

test("an installed plugin's declarations may use the catalog additions of its own library", () => {
  const box = sandbox()
  const library = join(box.root, 'library')
  cpSync(EXAMPLE_LIBRARY, library, { recursive: true })
  writeTree(library, {
    'skill-graph.json': { catalog: { topics: { baking: { description: 'Bread.', words: ['bread'] } } } },
    'growth/skills/loaf/SKILL.md': declaring('topics: baking'),
  })
  box.install(library)
  const { graph, problems } = compile(machineSources(openDisk(nodeFiles), placeOf(box.env, box.project), box.project))
  expect([problems, graph.tags('growth:loaf', 'topic')]).toEqual([[], ['baking']])
})

test('a server that the text requires is found under its configured name', () => {
  const body = '## Requirements\n\nAtlas MCP server must be configured.'
  const { graph } = compiled({
    a: skillFile('Looks up places.', { body }),
    '.mcp.json': { mcpServers: { Atlas_search: {} } },
  })
  expect(graph.outgoing('a', 'depends-on').map(({ to }) => to)).toEqual(['mcp/Atlas_search'])
})
