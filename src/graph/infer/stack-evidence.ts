import { unique, uniqueBy } from '../../base/collections.ts'
import { once } from '../../base/once.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Stack } from '../catalog.ts'
import { familyOf } from '../catalog.ts'
import type { Naming, TagFinder } from './phrases.ts'

export interface TagEvidence {
  slug: string
  weight: number
  evidence: string
}

/** How sure each place makes a tag. */
export const WEIGHTS = { name: 1, plugin: 0.8, description: 0.6 }
/** A description that names more unrelated stacks than this lists what it supports. */
const MOST_SUBJECTS = 2
const DESCRIPTION_READ = 1000
/** A description names its subject this early. */
const SUBJECT_WITHIN = 140

const ANY_STACK = /\b(?:any|all|every|other|multiple) (?:\w+ )?(?:language|framework|stack)|\bagnostic\b/i
/** What follows is an example or a means, and not the subject. */
const ASIDE =
  /[.!?]\s|[(:—–]|\s-\s|\b(?:e\.g|such as|including|like|supports?|covers?|covering|via|using|across|from)\b/i
/** Ends where one more of several subjects starts. */
const LATER_ITEM = /, (?:and |or )?$/
const LIKENESS = /^-(?:style|like|inspired|free)\b/
const VERB_GOES_ON = /^[ -](?:to|through|over|back|ahead|beyond|from|live|deep|into|no|on|up|your?|the|an?)\b|^\/no/i

/** The stacks that an entry is specifically for. */
export function stackEvidence(entry: Entry, find: TagFinder, stacks: Record<string, Stack>): TagEvidence[] {
  const description = entry.reading.summary.wanted.join(' ').slice(0, DESCRIPTION_READ)
  const inBody = once(() => inProse(entry.reading.opening, find))
  const spelled = find(description).filter((mention) => isSpelledAsName(mention, description))
  const isNameInText = ({ slug, properNoun }: Naming): boolean =>
    !properNoun ||
    spelled.some((other) => other.slug === slug && !(other.properNoun && opensSentence(other, description))) ||
    spelled.some((other) => other.slug !== slug && familyOf(other.slug, stacks) === familyOf(slug, stacks)) ||
    inBody().some((other) => other.slug === slug)
  const described = spelled.filter(isNameInText)

  // A folder such as `nextjs-vercel` gathers entries for either stack, so it speaks for none that does not say so.
  const ownName = entry.name.slice(entry.name.lastIndexOf(':') + 1)
  const folder = entry.name.slice(0, -ownName.length)
  const isMixed = (name: string): boolean => unique(find(name).map(({ slug }) => slug)).length > 1
  const named = find(isMixed(folder) ? ownName : entry.name).filter(isNameInText)
  const isBorneOut = ({ slug }: Naming, group: string): boolean =>
    described.some((other) => other.slug === slug || stacks[other.slug]?.language?.includes(slug)) ||
    (named.length === 0 && !isMixed(group) && inBody().some((other) => other.slug === slug))
  const ofPlugin = [entry.plugin ?? '', isMixed(folder) ? folder : ''].flatMap((group) =>
    find(group).filter((mention) => isBorneOut(mention, group)),
  )
  const subjects = named.length > 0 ? [] : subjectsOf(description, described, stacks)

  return uniqueBy(
    [...evidenceIn('name', named), ...evidenceIn('plugin', ofPlugin), ...evidenceIn('description', subjects)],
    ({ slug }) => slug,
  )
}

export function evidenceIn(place: keyof typeof WEIGHTS, mentions: Naming[]): TagEvidence[] {
  return mentions.map(({ slug, text }) => ({ slug, weight: WEIGHTS[place], evidence: `${place}: ${text}` }))
}

function subjectsOf(description: string, mentions: Naming[], stacks: Record<string, Stack>): Naming[] {
  const aside = description.search(ASIDE)
  const limit = Math.min(aside === -1 ? description.length : aside, SUBJECT_WITHIN)
  const early = mentions.filter(({ start }) => start < limit)
  const subjects = early[0] && LATER_ITEM.test(description.slice(0, early[0].start)) ? [] : early
  const families = (some: Naming[]): string[] => unique(some.map(({ slug }) => familyOf(slug, stacks)))
  const languages = families(mentions).filter((slug) => stacks[slug]?.kind === 'language')
  const isList =
    families(subjects).length > MOST_SUBJECTS ||
    languages.length > MOST_SUBJECTS ||
    (languages.length > 1 && languages.some((slug) => !families(subjects).includes(slug)))
  return isList || ANY_STACK.test(description) ? [] : subjects
}

/** Mentions that cannot be an everyday word at the start of a sentence. */
function inProse(text: string, find: TagFinder): Naming[] {
  return find(text).filter(
    (mention) => !mention.properNoun || (isSpelledAsName(mention, text) && !opensSentence(mention, text)),
  )
}

function isSpelledAsName({ text, properNoun, end }: Naming, source: string): boolean {
  const next = source.slice(end, end + 12)
  if (LIKENESS.test(next)) return false
  return !properNoun || (text.startsWith(properNoun) && !(text === 'Go' && VERB_GOES_ON.test(next)))
}

function opensSentence({ start }: Naming, source: string): boolean {
  return !/[\p{L},] $|[(/]$/u.test(source.slice(Math.max(0, start - 2), start))
}
