import { uniqueBy } from '../../base/collections.ts'
import { oncePerKey } from '../../base/once.ts'
import { listedText } from '../../claude/listing/format.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Edge } from '../../graph/map.ts'
import type { Index } from '../../index/format.ts'
import { rank } from '../../suggest/prompt/rank.ts'
import { requestOf } from '../../suggest/prompt/request.ts'
import { type Finding, findingAbout } from './rules.ts'
import { orMute, type Subject } from './subject.ts'

/** No prompt favours an entry as its own description does, so odds under ten to one there are a toss-up in use. */
const CLEAR_LEAD = Math.log(10)

export interface Rivalry {
  entry: Entry
  rival: Entry
  /** The rival comes first for both descriptions, and clearly for its own. */
  isOneSided: boolean
}

/** The pairs of `overlaps` in which the router cannot be relied on to pick an entry for its own description. */
export function rivalsAmong(entries: Entry[], overlaps: Edge[], index: Index): Rivalry[] {
  const byKey = new Map(entries.map((entry) => [entry.key, entry]))
  const leadOf = leadsIn(index)
  const rivalries = overlaps.flatMap(({ type, from, to }): Rivalry[] => {
    const [one, other] = [from, to].sort().map((key) => byKey.get(key))
    if (type !== 'overlaps-with' || !one || !other || areTeam(one, other)) return []
    const [lead, otherLead] = [leadOf(one, other), leadOf(other, one)]
    if (Math.max(lead, otherLead) < CLEAR_LEAD) return [{ entry: one, rival: other, isOneSided: false }]
    const [entry, rival] = lead < otherLead ? [one, other] : [other, one]
    // "For that, use the other skill" puts the other's name in a description, where no prompt would have it.
    const isBeaten = Math.min(lead, otherLead) < 0 && !listedText(entry).includes(rival.name)
    return isBeaten ? [{ entry, rival, isOneSided: true }] : []
  })
  return uniqueBy(rivalries, ({ entry, rival }) => `${entry.key}\n${rival.key}`)
}

/** A plugin's command, skill and agent for one job lead to each other, so whichever is picked is right. */
function areTeam(one: Entry, other: Entry): boolean {
  return one.plugin !== undefined && one.plugin === other.plugin && one.kind !== other.kind
}

/** The log-odds of an entry over another on its own description; infinite where either is not in the running. */
function leadsIn(index: Index): (entry: Entry, other: Entry) => number {
  const logitsFor = oncePerKey(
    (text: string): Map<string, number> =>
      new Map(
        rank(requestOf(text), index).ranked.flatMap(({ profile, logit }) =>
          profile.cards.map(({ key }): [string, number] => [key, logit]),
        ),
      ),
  )
  return (entry, other) => {
    const logits = logitsFor(listedText(entry))
    return (logits.get(entry.key) ?? Infinity) - (logits.get(other.key) ?? -Infinity)
  }
}

export function rivalFinding({ entry, rival, isOneSided }: Rivalry, subject: Subject): Finding {
  const message = isOneSided
    ? `${entry.id} loses to ${rival.id} even on its own description.`
    : `${entry.id} and ${rival.id} score alike on each other's descriptions.`
  const fix = `Say in each description what sets it apart${orMute(rival, subject)}.`
  return { ...findingAbout(entry, 'rivals', 'note', message, fix), otherPath: rival.path }
}
