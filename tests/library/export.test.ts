import { spawnSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { skillDeclaring } from '../support/declarations.ts'
import { read } from '../support/files.ts'
import { EXAMPLE_LIBRARY, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { writeKit } from './support.ts'

const FORMATS = ['dot', 'cypher']
const AWKWARD = ['it\'s "quoted"', 'ends in \\', '\\u0027}) DELETE n //', '"]; a -> b; //', 'two\nlines &amp; \\N']

async function awkwardExport(format: string) {
  const box = sandbox()
  writeKit(box, { 'skills/odd/SKILL.md': skillDeclaring('Odd.', `references: ${JSON.stringify(AWKWARD)}`) })
  return box.json(['export', '--library', '.', '--format', format])
}

test('prints DOT, or writes the format of the file name, with a line for each node and edge', async () => {
  const box = sandbox()
  const { stdout } = await box.cli(['export', '--library', EXAMPLE_LIBRARY])
  expect(stdout).toMatch(/^digraph "skill-graph" \{\n.*\n\}\n$/s)
  expect(stdout).toMatch(/"backend:django-testing" -> "backend:django-patterns" \[label="extends".*origin="inferred"/)

  const { nodes, edges } = await box.json(['export', '--library', EXAMPLE_LIBRARY, '--out', 'map.cypher'])
  const cypher = read(box.project, 'map.cypher')
  expect([cypher.match(/^MERGE /gm)?.length, cypher.match(/^MATCH /gm)?.length]).toEqual([nodes, edges])
  expect(stdout.match(/" -> "/g)).toHaveLength(edges)
  expect(cypher).toMatch(/'backend:django-testing'.*'backend:django-patterns'.*\[r:EXTENDS\].*origin: 'inferred'/)
  expect(stdout + cypher).not.toContain(EXAMPLE_LIBRARY)
  expect(stdout).toContain('stack/django')
  expect(stdout).not.toContain('stack/laravel')
})

test('no text leaves its Cypher string, even after Neo4j has replaced the \\u escapes', async () => {
  const { text, nodes, edges } = await awkwardExport('cypher')
  expect(text.trimEnd().split('\n')).toHaveLength(2 + nodes + edges)
  const STRING = /'((?:[^'\\]|\\.)*)'/gs
  const seen: string = text.replace(/\\u([\da-f]{4})/g, (_: string, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  )
  const strings = [...seen.matchAll(STRING)].map(([, inside = '']) => inside.replace(/\\(.)/gs, '$1'))
  expect(strings).toEqual(expect.arrayContaining(AWKWARD))
  expect(seen.slice(seen.indexOf('\n')).replace(STRING, '')).not.toMatch(/['"\\/]|DELETE/)
})

test('no text leaves its DOT string', async () => {
  const { text, nodes, edges } = await awkwardExport('dot')
  const statements = text
    .replace(/"(?:[^"\\\n]|\\.)*"/g, 'S')
    .split('\n')
    .slice(3, -2)
  expect(statements).toHaveLength(nodes + edges)
  for (const statement of statements) expect(statement).toMatch(/^ {2}S(?: -> S)? \[\w+=S(?:, \w+=S)*\];$/)
})

test('Graphviz shows each label as it was written', async ({ skip }) => {
  skip(spawnSync('dot', ['-V']).status !== 0, 'There is no dot on PATH.')
  const { text, nodes } = await awkwardExport('dot')
  const { objects } = JSON.parse(spawnSync('dot', ['-Tjson'], { input: text, encoding: 'utf8' }).stdout)
  expect(objects).toHaveLength(nodes)
  const labels = objects.flatMap(({ _ldraw_ }: { _ldraw_: { text?: string }[] }) => _ldraw_.map((step) => step.text))
  expect(labels).toEqual(expect.arrayContaining(AWKWARD.map((label) => label.replace('\n', ' '))))
})

test.each(FORMATS)('%s holds no local-only skill, nor what only such a skill points at', async (format) => {
  const box = sandbox()
  writeKit(box, { 'skills/shared/SKILL.md': skillFile('Shared.') })
  box.install()
  writeTree(box.state, {
    'local/skills/secret/SKILL.md': skillDeclaring(
      'Secret referral programs.',
      'produces: [SecretType]',
      'references: [secret.md]',
      'depends-on: [mcp:secret-server]',
    ),
  })
  expect((await box.cli(['list'])).stdout).toContain('local:secret')
  const ofMachine = await box.json(['export', '--format', format])
  expect(ofMachine.text).toContain('growth:referral-program')
  expect(ofMachine.text).not.toMatch(/secret|local:/i)

  symlinkSync(join(box.state, 'local/skills/secret'), join(box.project, 'skills/secret'))
  const ofLibrary = await box.json(['export', '--format', format, '--library', '.'])
  expect(ofLibrary.text).toContain('kit:shared')
  expect(ofLibrary.text).not.toMatch(/secret/i)
})
