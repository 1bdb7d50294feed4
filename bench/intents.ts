/**
 * Prints which entry serves each intent, for reading against its text: tsx bench/intents.ts [--all] [library ...]
 * Each library is resolved alone. It shows the best entry that needs no stack and those for a stack that come before
 * it, or with --all every inferred edge.
 *
 * With --score <folder> it scores the picks on the collections of intent-collections.json, which it fetches from npm
 * unless the folder holds them. intent-labels.json names the entries that serve each intent, wholly or partly. Any
 * other pick is wrong. An intent is missed if an entry serves it wholly and no pick is right.
 */

import { existsSync } from 'node:fs'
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
import groups from './intent-collections.json' with { type: 'json' }
import labelled from './intent-labels.json' with { type: 'json' }
import { SHARED_LIBRARY } from './machine.ts'
import { assembleLibrary } from './npm-library.ts'

interface IntentPick {
  intent: string
  key: string
  /** The pick as a line to read. */
  line: string
}

/** By intent, the keys of entries without their plugin's prefix. */
type ServerLabels = Record<'serves' | 'partly', Record<string, string[] | undefined>>

const LABELS: Record<string, ServerLabels | undefined> = labelled
const LONGEST_DESCRIPTION = 170

const { values, positionals } = parseArgs({
  options: { all: { type: 'boolean' }, score: { type: 'string' } },
  allowPositionals: true,
})

function picksIn(library: string): IntentPick[] {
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
  return Object.keys(catalog.intents).flatMap((intent) =>
    picksFor(intent).map(({ key, weight }) => {
      const description = shorten(oneLine(graph.node(key)?.description ?? ''), LONGEST_DESCRIPTION)
      return { intent, key, line: [intent, key, weight, graph.tags(key, 'stack').join('+'), description].join('\t') }
    }),
  )
}

function score(group: string, folder: string, plugins: string[]): void {
  const counts = { right: 0, partly: 0, wrong: 0, met: 0, missed: 0 }
  for (const plugin of plugins) {
    const labels = LABELS[plugin]
    if (!labels) throw new Error(`intent-labels.json has no labels for ${plugin}.`)
    const answered = new Set<string>()
    for (const { intent, key, line } of picksIn(join(folder, plugin))) {
      const isIn = (tier: keyof ServerLabels): boolean =>
        !!labels[tier][intent]?.includes(key.replace(`${plugin}:`, ''))
      const verdict = isIn('serves') ? 'right' : isIn('partly') ? 'partly' : 'wrong'
      counts[verdict]++
      if (verdict !== 'wrong') answered.add(intent)
      console.log(`${verdict}\t${line}`)
    }
    for (const [intent, keys] of Object.entries(labels.serves)) {
      counts[answered.has(intent) ? 'met' : 'missed']++
      if (!answered.has(intent)) console.log(`missed\t${intent}\t${keys?.join(' ')}`)
    }
  }
  const { right, partly, wrong, met, missed } = counts
  console.log(
    `\n## ${group}, ${plugins.length} collections: ${right + partly} of ${right + partly + wrong} picks right ` +
      `(${partly} of them partly), ${met} of ${met + missed} served intents found\n`,
  )
}

if (values.score)
  for (const [group, sources] of Object.entries(groups)) {
    const folder = join(values.score, group)
    if (!existsSync(join(folder, '.claude-plugin'))) assembleLibrary(group, sources, folder)
    const plugins = sources.map(({ plugin }) => plugin)
    score(group, folder, plugins)
  }
else
  for (const library of positionals.length > 0 ? positionals : [SHARED_LIBRARY])
    for (const { line } of picksIn(library)) console.log(line)
