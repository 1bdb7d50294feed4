import type { Compiled } from '../graph/compile.ts'
import type { Entry } from '../host/inventory.ts'
import type { Index } from '../index/reader.ts'
import { type Exclusion, exclusionOf } from '../indexer/routable.ts'
import { search } from '../suggest/prompt/search.ts'
import { tokenize } from '../suggest/tokenizer.ts'
import { listedText } from './listing.ts'
import { type Finding, findingAbout } from './rules.ts'
import type { Subject } from './subject.ts'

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

/** The keys of the entries that score about as well as this one on its own description. */
export function challengersOf(entry: Entry, index: Index): string[] {
  const hits = search(listedText(entry), index, { minimum: 0, limit: MOST_RIVALS + 1 })
  const own = hits.find(({ card }) => card.key === entry.key)
  return hits.filter((hit) => own && hit !== own && hit.score >= own.score * RIVAL_SHARE).map(({ card }) => card.key)
}

/** Pairs in which each entry challenges the other. */
export function rivalsAmong(entries: Entry[], index: Index): [Entry, Entry][] {
  const byKey = new Map(entries.map((entry) => [entry.key, { entry, challengers: challengersOf(entry, index) }]))
  return [...byKey.values()].flatMap(({ entry, challengers }) =>
    challengers.flatMap((key): [Entry, Entry][] => {
      const other = byKey.get(key)
      return other?.challengers.includes(entry.key) && entry.key < key ? [[entry, other.entry]] : []
    }),
  )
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

export function rivalFinding([entry, other]: [Entry, Entry], { command, isMachine }: Subject): Finding {
  const mute = isMachine ? `, or run \`${command('mute', other.id)}\`` : ''
  return findingAbout(
    entry,
    'rivals',
    'note',
    `It and ${other.id} each score about as well as the other on their own descriptions.`,
    `Say in each description what sets it apart${mute}.`,
  )
}
