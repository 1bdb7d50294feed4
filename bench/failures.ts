/**
 * Prints a library's inferred `remediates` edges, then the figures and the fixer for every case of each file.
 * Usage: pnpm tsx bench/failures.ts [library] [cases.jsonl ...]
 */

import { readFileSync } from 'node:fs'
import { nodeFiles } from '../src/base/read.ts'
import { table } from '../src/base/terminal.ts'
import { evaluateFailures, renderFailures } from '../src/features/eval/failures.ts'
import { compile } from '../src/graph/compile.ts'
import { librarySources } from '../src/workspace/sources.ts'
import { inMemory } from '../src/workspace/workspace.ts'
import { SHARED_LIBRARY } from './machine.ts'

const DEFAULT_CASES = [
  '../shared/failures/cases.jsonl',
  'tests/fixtures/failures/recorded.jsonl',
  'tests/fixtures/failures/written.jsonl',
]

const [library = SHARED_LIBRARY, ...files] = process.argv.slice(2)
const compiled = compile(librarySources(nodeFiles, library))
const workspace = inMemory(async () => compiled)
const edges = compiled.graph.edges.filter(({ type, origin }) => type === 'remediates' && origin === 'inferred')
console.log(`# ${edges.length} inferred edges\n`)
console.log(table(edges.map(({ from, to, weight = '', evidence = '' }) => [from, to, weight, evidence])))

for (const file of files.length > 0 ? files : DEFAULT_CASES) {
  const lines = readFileSync(file, 'utf8').trim().split('\n')
  const report = evaluateFailures(
    lines.map((line) => JSON.parse(line)),
    await workspace.index('tool-failure'),
  )
  console.log(`\n# ${file}\n\n${renderFailures(report)}`)
}
