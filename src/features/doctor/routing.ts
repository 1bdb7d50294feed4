import { listedText } from '../../claude/listing/format.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Compiled } from '../../graph/compile.ts'
import { type Exclusion, exclusionOf } from '../../index/build/routable.ts'
import { termCodesIn } from '../../text/terms.ts'
import { type Finding, findingAbout } from './rules.ts'
import type { Subject } from './subject.ts'

/** The router speaks only on two signals or more. */
const FEWEST_WORDS = 2
const MOST_TERMS_READ = 100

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
  'too-few-words': 'Its name, description, triggers and body hold fewer than two words that a prompt could match.',
}

/** The entries that the prompt hook will never suggest, whatever is asked. */
export function unroutableEntries(compiled: Compiled): Unroutable[] {
  return compiled.inventory.entries.flatMap((entry) => unroutableOf(entry, compiled) ?? [])
}

export function unroutableOf(entry: Entry, compiled: Compiled): Unroutable | undefined {
  const reason = exclusionOf(entry, compiled) ?? (hasEnoughWords(entry, compiled) ? undefined : 'too-few-words')
  return reason && { entry, reason, message: REASONS[reason] }
}

function hasEnoughWords(entry: Entry, { declarations }: Compiled): boolean {
  const tags = declarations.get(entry.key)?.runbook?.tags ?? []
  const summary = [entry.name, listedText(entry), ...entry.triggers, ...tags].join(' ')
  return new Set([...termCodesIn(summary), ...entry.reading.terms.subarray(0, MOST_TERMS_READ)]).size >= FEWEST_WORDS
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
