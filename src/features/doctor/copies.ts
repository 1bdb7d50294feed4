import { dirname } from 'pathe'
import { groupBy } from '../../base/collections.ts'
import { percent } from '../../base/numbers.ts'
import { lineage } from '../../base/paths.ts'
import { shellWord } from '../../base/terminal.ts'
import { linkTargetIn } from '../../claude/discovery/entries.ts'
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
  const onDisk = entries.filter(
    (entry) => entry.path && !linkTargetIn(entry.reading) && !isEntryMuted(subject.mutes, entry),
  )
  const isTwice = (plugin: string | undefined): boolean => plugins.filter(({ name }) => name === plugin).length > 1
  const byText = groupBy(
    onDisk.filter(({ reading }) => reading.bodyDigest),
    (entry) => `${entry.kind === 'agent'}\n${textIdentity(entry)}`,
  )
  const byName = groupBy(onDisk, ({ kind, name }) => `${kind === 'agent'}\n${name}`)
  const checkouts = checkoutsAmong(subject)
  return [
    ...shadowed
      .filter(({ entry }) => !isTwice(entry.plugin))
      .map(({ entry, by }) => hidden(entry, by, checkouts, subject)),
    ...pairsIn(byText, checkouts).map(([first, copy]) => identical(first, copy, checkouts, subject)),
    ...pairsIn(byName, checkouts).flatMap(([first, other]) => namesake(first, other, checkouts, subject)),
  ]
}

/** The skills whose folder other entries link into. Removing such a folder would take those with it. */
function checkoutsAmong({ files, compiled: { inventory } }: Subject): Set<Entry> {
  const own = [...inventory.entries, ...inventory.shadowed.map(({ entry }) => entry)].filter(
    ({ path, plugin }) => path && !plugin,
  )
  const skillsByFolder = new Map(
    own.filter(({ kind }) => kind === 'skill').map((skill) => [files.realPath(dirname(skill.path)), skill]),
  )
  return new Set(
    own.flatMap((entry) =>
      lineage(files.realPath(entry.path)).flatMap((folder) => {
        const holder = skillsByFolder.get(folder)
        return holder && holder !== entry ? [holder] : []
      }),
    ),
  )
}

/** The one to keep of each group with each of the others. That is a checkout, or else the first. */
function pairsIn(groups: Map<string, Entry[]>, checkouts: Set<Entry>): [Entry, Entry][] {
  return [...groups.values()].flatMap((group) => {
    const kept = group.find((entry) => checkouts.has(entry)) ?? group[0]
    return kept ? group.filter((other) => other !== kept).map((other): [Entry, Entry] => [kept, other]) : []
  })
}

/** Names what may go of two entries, never a checkout. */
function removable(pair: Entry[], checkouts: Set<Entry>): string {
  const [checkout] = pair.filter((entry) => checkouts.has(entry))
  const [alias] = pair.filter((entry) => !checkouts.has(entry))
  if (!checkout) return 'one of the two'
  if (!alias) return 'neither folder, since other skills link into both'
  const path = alias.kind === 'skill' ? dirname(alias.path) : alias.path
  return `${alias.plugin ? `the plugin's ${alias.id}` : path} (keep ${dirname(checkout.path)}: other skills link into it)`
}

function hidden(entry: Entry, by: Entry, checkouts: Set<Entry>, { isMachine }: Subject): Finding {
  const isSame = textIdentity(entry) === textIdentity(by)
  const message = `The ${by.scope} ${by.kind} ${by.path} wins over this ${entry.scope} ${entry.kind}, and ${isSame ? 'has the same text' : 'its text differs'}.`
  const isOthers = isMachine && entry.plugin !== undefined
  const fix = isOthers
    ? "Ask the plugin's author to rename one of the two."
    : `${isSame ? 'Remove' : 'Rename or remove'} ${removable([entry, by], checkouts)}.`
  return { ...findingAbout(entry, 'shadowed', isSame ? 'note' : 'warning', message, fix), otherPath: by.path }
}

function identical(first: Entry, copy: Entry, checkouts: Set<Entry>, subject: Subject): Finding {
  const message = `It has the same text as ${first.id}. Both load and take up room in the listing.`
  const fix = `Remove ${removable([first, copy], checkouts)}${orMute(copy, subject)}.`
  return { ...findingAbout(copy, 'identical-copy', 'warning', message, fix), otherPath: first.path }
}

function namesake(first: Entry, other: Entry, checkouts: Set<Entry>, subject: Subject): Finding[] {
  if (textIdentity(first) === textIdentity(other)) return []
  const shared = sharedText(first.reading, other.reading)
  if (shared >= LEAST_SHARED_TEXT) {
    const likeness =
      first.reading.bodyDigest === other.reading.bodyDigest
        ? 'its body, but not its description,'
        : `${percent(Math.min(0.99, shared))} of its text`
    const message = `It shares ${likeness} with ${first.id}. Both load.`
    const fix = `Compare them with \`diff ${shellWord(first.path)} ${shellWord(other.path)}\`, then remove ${removable([first, other], checkouts)}${orMute(other, subject)}.`
    return [{ ...findingAbout(other, 'diverged-copy', 'warning', message, fix), otherPath: first.path }]
  }
  // Plugins have prefixes so that they can share a name.
  if (first.plugin || !other.plugin) return []
  const message = `Both load: the bare name starts this ${first.scope} ${first.kind}, and ${other.id} the plugin's.`
  const fix = checkouts.has(first)
    ? `Keep yours, since other skills link into it${orMute(other, subject)}.`
    : `If they do the same job, remove yours${orMute(other, subject)}.`
  return [{ ...findingAbout(first, 'same-name', 'note', message, fix), otherPath: other.path }]
}
