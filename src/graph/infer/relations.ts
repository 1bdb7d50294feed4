import { uniqueBy } from '../../base/collections.ts'
import { oneLine, shorten } from '../../base/text.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Mention } from '../../entry/reading.ts'
import { derivedFrom } from '../../entry/reading-cache.ts'
import type { Catalog } from '../catalog.ts'
import { familyOf } from '../catalog.ts'
import { withoutCycles } from '../cycles.ts'
import { edgeIdentity } from '../graph.ts'
import { type Edge, nodeKey } from '../map.ts'
import { type Resolver, resolverOf } from '../names.ts'
import { stackLookup } from './tags.ts'
import { claimsIn, requiredServer } from './wordings.ts'

const MARKUP = /[`*[]|\](?:\([^()]*\))?/g
const BULLET = /^[\s>→+-]*(?:\d+[.)] )?(?:\] )?\s*/
const LONGEST_EVIDENCE = 200
const SERVER_WEIGHT = 0.8

/** `precedes`, `extends` and `depends-on`, from what entries say of each other. */
export function inferRelations(entries: Entry[], tags: Edge[], catalog: Catalog): Edge[] {
  const resolve = resolverOf(entries)
  const found = entries.flatMap((entry) => {
    const { mentions } = entry.reading
    const known = mentions.flatMap(({ names }) => names.flatMap(({ name }) => resolve(name, entry.plugin)?.key ?? []))
    return derivedFrom(entry.reading, 'relations', [entry.key, entry.path, ...known].join(' '), () =>
      mentions.flatMap((mention) => edgesIn(mention, entry, resolve)),
    )
  })
  const languagesOf = languageLookup(tags, catalog)
  // A namesake written for another language is not the entry that the author meant.
  const plausible = found.filter(({ from, to }) => {
    const [ours, theirs] = [languagesOf(from), languagesOf(to)]
    return ours.length === 0 || theirs.length === 0 || ours.some((slug) => theirs.includes(slug))
  })
  const strongestFirst = plausible.sort((a, b) => (b.weight ?? 0) - (a.weight ?? 0))
  return withoutCycles(uniqueBy(strongestFirst, edgeIdentity)).edges
}

function languageLookup(tags: Edge[], { stacks }: Catalog): (key: string) => string[] {
  const stacksOf = stackLookup(tags)
  return (key) =>
    stacksOf(key).flatMap((slug) =>
      stacks[slug]?.kind === 'language' ? familyOf(slug, stacks) : (stacks[slug]?.language ?? []),
    )
}

function edgesIn({ text, heading, line, names }: Mention, entry: Entry, resolve: Resolver<Entry>): Edge[] {
  const edges: Edge[] = []
  const add = (type: Edge['type'], from: string, to: string, weight: number): void => {
    const evidence = shorten(oneLine(text), LONGEST_EVIDENCE)
    edges.push({ type, from, to, origin: 'inferred', file: entry.path, line, evidence, weight })
  }
  const server = text.includes('MCP') && requiredServer(opening(text), heading)
  if (server) add('depends-on', entry.key, nodeKey('mcp', server), SERVER_WEIGHT)

  for (const { name, index, isMarked } of names) {
    const end = index + name.length
    const other = resolve(name, entry.plugin)
    if (!other || other.key === entry.key) continue
    // A lone word in backticks is as often code, and a stranger's claim to come next would be an advertisement.
    const isSibling = other.plugin === entry.plugin
    if (!isMarked && !isSibling) continue
    const [before, after] = [opening(text.slice(0, index)), text.slice(end).replace(MARKUP, '')]
    for (const { type, weight, isReversed } of claimsIn({ before, after, heading, subject: entry.name })) {
      if (!isReversed) add(type, entry.key, other.key, weight)
      else if (isSibling) add(type, other.key, entry.key, weight)
    }
  }
  return edges
}

function opening(text: string): string {
  return text.replace(MARKUP, '').replace(BULLET, '')
}
