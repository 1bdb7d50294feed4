import { uniqueBy } from '../base/collections.ts'
import { once } from '../base/once.ts'
import type { Compiled } from '../graph/compile.ts'
import type { Edge } from '../graph/map.ts'
import type { Entry } from '../host/inventory.ts'
import type { Index } from '../index/reader.ts'
import { type Exclusion, exclusionOf } from '../indexer/routable.ts'
import { search } from '../suggest/prompt/search.ts'
import { tokenize } from '../suggest/tokenizer.ts'
import { listedText } from './listing.ts'
import { type Finding, findingAbout } from './rules.ts'
import { orMute, type Subject } from './subject.ts'

/** The router speaks only on two signals or more. */
const FEWEST_WORDS = 2
/** A score this close to the entry's own, on the entry's own description, is a toss-up on a real prompt. */
const RIVAL_SHARE = 0.9
const MOST_RIVALS = 5

export interface Unroutable {
  entry: Entry
  reason: Exclusion | 'too-few-words'
  message: string
}

const REASONS: Record<Unroutable['reason'], string> = {
  'no-access': 'Nobody can start it: it is switched off, not registered, or waits for a file that matches its `paths`.',
  inactive: 'Its contract says that it is inactive.',
  retired: 'An installed entry supersedes or replaces it.',
  'unprintable-id': 'Its name is too long or too unusual to be put in a suggestion.',
  'too-few-words': 'Its name, description and triggers hold fewer than two words that a prompt could match.',
}

/** The entries that the prompt hook will never suggest, whatever is asked. */
export function unroutableEntries(compiled: Compiled): Unroutable[] {
  return compiled.inventory.entries.flatMap((entry) => unroutableOf(entry, compiled) ?? [])
}

export function unroutableOf(entry: Entry, compiled: Compiled): Unroutable | undefined {
  const words = new Set(tokenize([entry.name, listedText(entry), ...entry.triggers].join(' ')))
  const reason = exclusionOf(entry, compiled) ?? (words.size < FEWEST_WORDS ? 'too-few-words' : undefined)
  return reason && { entry, reason, message: REASONS[reason] }
}

/** The pairs of `overlaps` in which each entry scores about as well as the other on that one's own description. */
export function rivalsAmong(entries: Entry[], overlaps: Edge[], index: Index): [Entry, Entry][] {
  const byKey = new Map(
    entries.map((entry) => [entry.key, { entry, challengers: once(() => challengersOf(entry, index)) }]),
  )
  const pairs = overlaps.flatMap(({ type, from, to }): [Entry, Entry][] => {
    const [one, other] = [from, to].sort().map((key) => byKey.get(key))
    if (type !== 'overlaps-with' || !one || !other || areTeam(one.entry, other.entry)) return []
    const isMutual = one.challengers().includes(other.entry.key) && other.challengers().includes(one.entry.key)
    return isMutual ? [[one.entry, other.entry]] : []
  })
  return uniqueBy(pairs, ([one, other]) => `${one.key}\n${other.key}`)
}

/** A plugin's command, skill and agent for one job lead to each other, so whichever is picked is right. */
function areTeam(one: Entry, other: Entry): boolean {
  return one.plugin !== undefined && one.plugin === other.plugin && one.kind !== other.kind
}

function challengersOf(entry: Entry, index: Index): string[] {
  const hits = search(listedText(entry), index, { minimum: 0, limit: MOST_RIVALS + 1 })
  const own = hits.find(({ card }) => card.key === entry.key)
  return hits.filter((hit) => own && hit !== own && hit.score >= own.score * RIVAL_SHARE).map(({ card }) => card.key)
}

/** Leaves out what someone switched off on purpose. */
export function unroutableFindings({ compiled }: Subject): Finding[] {
  return unroutableEntries(compiled).flatMap(({ entry, reason, message }) => {
    if (!entry.path || entry.access === 'user') return []
    if (reason === 'unprintable-id')
      return [findingAbout(entry, 'unroutable', 'warning', message, 'Rename it with letters, digits and hyphens.')]
    const fix = 'Say in its description what it does and when to use it.'
    return reason === 'too-few-words' ? [findingAbout(entry, 'unroutable', 'warning', message, fix)] : []
  })
}

export function rivalFinding([entry, other]: [Entry, Entry], subject: Subject): Finding {
  return findingAbout(
    entry,
    'rivals',
    'note',
    `${entry.id} and ${other.id} score alike on each other's descriptions.`,
    `Say in each description what sets it apart${orMute(other, subject)}.`,
  )
}
