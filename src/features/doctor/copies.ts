import { groupBy } from '../../base/collections.ts'
import { percent } from '../../base/numbers.ts'
import { shellWord } from '../../base/terminal.ts'
import type { Entry } from '../../entry/entry.ts'
import { sharedText, textIdentity } from '../../entry/likeness.ts'
import { isEntryMuted } from '../../settings/reader.ts'
import { type Finding, findingAbout } from './rules.ts'
import { orMute, type Subject } from './subject.ts'

/** Unrelated skills share next to no text, so half is far from chance. */
const LEAST_SHARED_TEXT = 0.5

/** Entries that have the same name or the same text. */
export function copyFindings(subject: Subject): Finding[] {
  const { entries, shadowed, plugins } = subject.compiled.inventory
  // Muting one of two copies is a way of choosing between them.
  const onDisk = entries.filter((entry) => entry.path && !isEntryMuted(subject.mutes, entry))
  const isTwice = (plugin: string | undefined): boolean => plugins.filter(({ name }) => name === plugin).length > 1
  const byText = groupBy(
    onDisk.filter(({ reading }) => reading.bodyDigest),
    (entry) => `${entry.kind === 'agent'}\n${textIdentity(entry)}`,
  )
  const byName = groupBy(onDisk, ({ kind, name }) => `${kind === 'agent'}\n${name}`)
  return [
    ...shadowed.filter(({ entry }) => !isTwice(entry.plugin)).map(({ entry, by }) => hidden(entry, by, subject)),
    ...pairsIn(byText).map(([first, copy]) => identical(first, copy, subject)),
    ...pairsIn(byName).flatMap(([first, other]) => namesake(first, other, subject)),
  ]
}

/** The first of each group with each of the others. */
function pairsIn(groups: Map<string, Entry[]>): [Entry, Entry][] {
  return [...groups.values()].flatMap(([first, ...others]) =>
    first ? others.map((other): [Entry, Entry] => [first, other]) : [],
  )
}

function hidden(entry: Entry, by: Entry, { isMachine }: Subject): Finding {
  const isSame = textIdentity(entry) === textIdentity(by)
  const message = `The ${by.scope} ${by.kind} ${by.path} wins over this ${entry.scope} ${entry.kind}, and ${isSame ? 'has the same text' : 'its text differs'}.`
  const isOthers = isMachine && entry.plugin !== undefined
  const fix = isOthers
    ? "Ask the plugin's author to rename one of the two."
    : `${isSame ? 'Remove' : 'Rename or remove'} one of the two.`
  return findingAbout(entry, 'shadowed', isSame ? 'note' : 'warning', message, fix)
}

function identical(first: Entry, copy: Entry, subject: Subject): Finding {
  const message = `It has the same text as ${first.id}. Both load and take up room in the listing.`
  return findingAbout(copy, 'identical-copy', 'warning', message, `Remove one of the two${orMute(copy, subject)}.`)
}

function namesake(first: Entry, other: Entry, subject: Subject): Finding[] {
  if (textIdentity(first) === textIdentity(other)) return []
  const shared = sharedText(first.reading, other.reading)
  if (shared >= LEAST_SHARED_TEXT) {
    const likeness =
      first.reading.bodyDigest === other.reading.bodyDigest
        ? 'its body, but not its description,'
        : `${percent(Math.min(0.99, shared))} of its text`
    const message = `It shares ${likeness} with ${first.id}. Both load.`
    const fix = `Compare them with \`diff ${shellWord(first.path)} ${shellWord(other.path)}\`, then remove one${orMute(other, subject)}.`
    return [findingAbout(other, 'diverged-copy', 'warning', message, fix)]
  }
  // Plugins have prefixes so that they can share a name.
  if (first.plugin || !other.plugin) return []
  const message = `Both load: the bare name starts this ${first.scope} ${first.kind}, and ${other.id} the plugin's.`
  const fix = `If they do the same job, remove yours${orMute(other, subject)}.`
  return [findingAbout(first, 'same-name', 'note', message, fix)]
}
