/**
 * Prints which entry serves each intent, for reading against its text: tsx bench/intents.ts [--all] [library ...]
 * Each library is resolved alone. It shows the best entry that needs no stack and those for a stack that come before
 * it, or with --all every inferred edge. With --fetch <new folder> it first writes the held-out collections there
 * from npm, and reads those.
 */

import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { nodeFiles } from '../src/base/read.ts'
import { oneLine, shorten } from '../src/base/text.ts'
import { openDisk } from '../src/claude/discovery/disk.ts'
import { discoverLibrary } from '../src/claude/discovery/library.ts'
import { compile } from '../src/graph/compile.ts'
import { nodeKey } from '../src/graph/map.ts'
import { indexInputOf } from '../src/index/build/indexes.ts'
import { intentRecords } from '../src/index/build/intents.ts'
import { memorySource, openIndex, writeIndex } from '../src/index/format.ts'
import { type IntentRecord, serversKey } from '../src/suggest/prompt/servers.ts'
import heldOut from './intent-collections.json' with { type: 'json' }
import { SHARED_LIBRARY } from './machine.ts'
import { assembleLibrary } from './npm-library.ts'

const LONGEST_DESCRIPTION = 170

const { values, positionals } = parseArgs({
  options: { all: { type: 'boolean' }, fetch: { type: 'string' } },
  allowPositionals: true,
})
const { fetch: folder } = values
if (folder) assembleLibrary('held-out', heldOut, folder)
const libraries = folder ? heldOut.map(({ plugin }) => join(folder, plugin)) : positionals
for (const library of libraries.length > 0 ? libraries : [SHARED_LIBRARY]) {
  const inventory = discoverLibrary(library, openDisk(nodeFiles))
  const input = indexInputOf(compile({ inventory, configs: [], extraEdges: [], library }))
  const { graph, catalog } = input
  const index = openIndex(memorySource(writeIndex(intentRecords(input))))

  const picksFor = (intent: string): { key: string; weight?: number }[] => {
    if (values.all)
      return graph.incoming(nodeKey('intent', intent), 'serves').map(({ from, weight }) => ({ key: from, weight }))
    const servers = (index.json<IntentRecord>(serversKey(intent))?.servers ?? []).filter(({ via }) => !via)
    const general = servers.findIndex(({ needs }) => !needs)
    return servers
      .slice(0, general < 0 ? undefined : general + 1)
      .map(({ card, weight }) => ({ key: card.key, weight }))
  }

  console.log(`# ${basename(library)} (${inventory.entries.length} entries)`)
  for (const intent of Object.keys(catalog.intents))
    for (const { key, weight } of picksFor(intent)) {
      const description = shorten(oneLine(graph.node(key)?.description ?? ''), LONGEST_DESCRIPTION)
      console.log([intent, key, weight, graph.tags(key, 'stack').join('+'), description].join('\t'))
    }
}
