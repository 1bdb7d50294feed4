import { sortedBy } from '../base/collections.ts'
import type { Compiled } from '../graph/compile.ts'
import { isEntryNode } from '../graph/entry-nodes.ts'
import type { GraphNode } from '../graph/map.ts'
import { phrasesOf } from '../host/entries.ts'
import type { Entry } from '../host/inventory.ts'
import type { Card } from '../index/card.ts'
import { glossOf } from './gloss.ts'
import type { Routable } from './input.ts'

/** An id goes into hints as it is, so it must be too plain and too short to carry an instruction. */
const PRINTABLE_ID = /^(?=.{1,128}$)[^\p{C}\p{Z}`<>"]+(?: [^\p{C}\p{Z}`<>"]+){0,3}$/u

const MOST_KEYWORDS = 40

export type Exclusion = 'no-access' | 'inactive' | 'retired' | 'unprintable-id'

/** Why no hook will ever suggest an entry, if that is so. */
export function exclusionOf(
  entry: Pick<Entry, 'key' | 'id'> & Pick<GraphNode, 'access'>,
  { graph }: Pick<Compiled, 'graph'>,
): Exclusion | undefined {
  if (entry.access === 'none') return 'no-access'
  if (!PRINTABLE_ID.test(entry.id)) return 'unprintable-id'
  if (graph.node(entry.key)?.contract?.lifecycle === 'inactive') return 'inactive'
  const isRetired = graph.incoming(entry.key).some(({ type, from }) => {
    const winner = graph.node(from)
    return (type === 'supersedes' || type === 'replaces') && winner && isEntryNode(winner) && winner.access !== 'none'
  })
  return isRetired ? 'retired' : undefined
}

export function routableOf(compiled: Compiled): Routable[] {
  const entries = compiled.inventory.entries.filter((entry) => !exclusionOf(entry, compiled))
  return sortedBy(entries, (entry) => entry.key).map((entry) => {
    const { tags = [], confidence = 1 } = compiled.declarations.get(entry.key)?.runbook ?? {}
    const { fields } = entry.document
    const keywords = [tags, fields.tags, fields.keywords].flatMap(phrasesOf).slice(0, MOST_KEYWORDS)
    return { entry, card: cardOf(entry, compiled.library === undefined), keywords, confidence }
  })
}

function cardOf(entry: Entry, isOnMachine: boolean): Card {
  const { key, id, kind, access, plugin, path, stamp, install } = entry
  const gloss = glossOf(entry.description || entry.whenToUse, entry.name)
  return { key, id, kind, access, gloss, plugin, ...(isOnMachine && path ? { file: { path, stamp }, install } : {}) }
}
