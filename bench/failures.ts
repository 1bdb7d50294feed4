/**
 * Prints a library's inferred `remediates` edges, then the figures and the fixer for every case of each file.
 * With no files named, it also scores the failures and pasted errors of the real conversations.
 * Usage: pnpm tsx bench/failures.ts [library] [cases.jsonl ...]
 */

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { nodeFiles } from '../src/base/read.ts'
import { table } from '../src/base/terminal.ts'
import { evaluateFailures, renderFailures } from '../src/features/eval/failures.ts'
import { compile } from '../src/graph/compile.ts'
import { nodeSystem } from '../src/workspace/node-system.ts'
import { librarySources } from '../src/workspace/sources.ts'
import { inMemory } from '../src/workspace/workspace.ts'
import { SHARED_LIBRARY } from './machine.ts'
import { scoreRealFailures } from './real-failures.ts'

const [library = SHARED_LIBRARY, ...files] = process.argv.slice(2)
const DEFAULT_CASES = [
  join(library, '../../failures/cases.jsonl'),
  'tests/fixtures/failures/recorded.jsonl',
  'tests/fixtures/failures/written.jsonl',
  'tests/fixtures/failures/powershell.jsonl',
]

const compiled = compile(librarySources(nodeFiles, library))
const workspace = inMemory(async () => compiled, nodeSystem)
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

if (files.length === 0) console.log(await scoreRealFailures(join(library, '../../conversations'), workspace))
