/** Prints what is inferred from a library, for reading against its text: tsx bench/inferred.ts [library] */

import { join } from 'node:path'
import { groupBy } from '../src/base/collections.ts'
import { nodeFiles } from '../src/base/read.ts'
import { openDisk } from '../src/claude/discovery/disk.ts'
import { discoverLibrary } from '../src/claude/discovery/library.ts'
import { catalogWith } from '../src/graph/catalog.ts'
import { compile } from '../src/graph/compile.ts'
import { inferRelations } from '../src/graph/infer/relations.ts'
import { inferTags } from '../src/graph/infer/tags.ts'
import { nodePlatform } from '../src/runtime/node/platform.ts'
import { DEFAULT_SITUATION } from '../src/suggest/situation.ts'
import { decideStart } from '../src/suggest/start/decide.ts'
import { fingerprint } from '../src/suggest/start/fingerprint.ts'
import { nodeSystem } from '../src/workspace/node-system.ts'
import { inMemory } from '../src/workspace/workspace.ts'
import { openSandbox, writeTree } from '../tests/support/sandbox.ts'
import { SHARED_LIBRARY } from './machine.ts'
import { SAMPLE_REPOS } from './sample-repos.ts'

const library = process.argv[2] ?? SHARED_LIBRARY
const inventory = discoverLibrary(library, openDisk(nodeFiles))
const catalog = catalogWith()
const started = performance.now()
inferRelations(inventory.entries, inferTags(inventory.entries, catalog), catalog)
console.log(`Tags and relations of ${inventory.entries.length} entries: ${Math.round(performance.now() - started)} ms`)

const compiled = compile({ inventory, configs: [], extraEdges: [], library })
const index = await inMemory(async () => compiled, nodeSystem).index('session-start')
const box = openSandbox()
for (const [kind, files] of Object.entries(SAMPLE_REPOS)) {
  const root = join(box.root, kind)
  writeTree(root, files)
  const stacks = await fingerprint(root, nodePlatform, index)
  const picks = decideStart(index, { ...DEFAULT_SITUATION, stacks })
  console.log(`\n# ${kind} (${stacks.join(', ')})`)
  for (const { card, hasFamily } of picks) console.log(`${card.key}${hasFamily ? '+' : ''}`)
}
box.remove()

const inferred = compiled.graph.edges.filter(({ origin }) => origin === 'inferred')
const groups = groupBy(inferred, ({ type, to }) => (type === 'tagged' ? `tagged ${to.split('/', 1)}` : type))
for (const [type, edges] of groups) {
  console.log(`\n# ${type} (${edges.length})`)
  for (const { from, to, file, line, evidence } of edges)
    console.log(`${from} -> ${to}\t${evidence}\t${file}${line ? `:${line}` : ''}`)
}
