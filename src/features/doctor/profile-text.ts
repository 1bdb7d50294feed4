import { groupBy, unique } from '../../base/collections.ts'
import { colors, lines, paragraphs } from '../../base/terminal.ts'
import { oneLine, plural, shorten } from '../../base/text.ts'
import { dayOf } from '../../base/time.ts'
import type { Edge } from '../../graph/map.ts'
import { describeMute } from '../../settings/mutes.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { findingsText } from './findings-text.ts'
import type { Profile, Unloaded } from './profile.ts'
import { ago, nameList, tidy } from './screen.ts'

const LABEL_WIDTH = 12
const LONGEST_DESCRIPTION = 400
const MOST_NAMES = 15

const STATES = {
  described: 'loaded; the model sees its description',
  'name-only': 'loaded, but the model sees only its name',
  unlisted: 'loaded, but not in the list that the model gets',
}
const ACCESS = {
  model: '',
  user: '; only you can start it',
  read: '; it is local only, and suggested by its path',
  none: '; nobody can start it now',
}
const SYMMETRIC = ['overlaps-with', 'usage-cooccurs', 'related-to']

export function profileText(profile: Profile | Unloaded, { place }: Caller): string {
  const head =
    profile.state === 'not-loaded'
      ? [`${colors.bold(oneLine(profile.id))}  not loaded`]
      : [headOf(profile), row('File', tidy(profile.path, place) || 'none: it is built in'), ...rowsOf(profile)]
  return paragraphs(lines(...head), findingsText(profile.findings, place, true))
}

const row = (label: string, text: string | undefined): string => (text ? `  ${label.padEnd(LABEL_WIDTH)} ${text}` : '')

const listRow = (label: string, names: string[]): string =>
  names.length > 0 ? nameList(label.padEnd(LABEL_WIDTH), names, MOST_NAMES, '  ', LABEL_WIDTH) : ''

function headOf({ id, kind, scope, plugin, description }: Profile): string {
  const owner = plugin ? `of the plugin ${oneLine(plugin)}` : `(${scope})`
  return `${colors.bold(oneLine(id))}  ${kind} ${owner}\n${colors.dim(shorten(oneLine(description), LONGEST_DESCRIPTION))}\n`
}

function rowsOf(profile: Profile): string[] {
  const { key, state, access, aliases, triggers, usage, words, relations, rivals } = profile
  const shared = words.flatMap(({ word, ledBy }) => (ledBy ? [`${word} (${ledBy})`] : []))
  const own = words.filter(({ ledBy }) => !ledBy).map(({ word }) => word)
  const used =
    usage?.uses &&
    `${plural(usage.uses, 'time')} in ${plural(usage.sessions, 'session')}, last ${ago(usage.lastUsedAt)}`
  return [
    row('State', STATES[state] + ACCESS[access]),
    row('Suggested', oneLine(suggestionText(profile))),
    row('Used', usage && (used || 'never, as far as the logs go')),
    listRow('Also called', aliases),
    listRow('Triggers', triggers),
    listRow('First for', own),
    listRow('Behind for', shared),
    listRow('Rivals', rivals),
    ...[...groupBy(relations, (edge) => relationLabel(edge, key))].map(([label, edges], at) =>
      nameList(
        `${(at === 0 ? 'Relations' : '').padEnd(LABEL_WIDTH)} ${label}:`,
        unique(edges.map((edge) => otherEnd(edge, key))),
        MOST_NAMES,
        '  ',
        LABEL_WIDTH,
      ),
    ),
  ]
}

function suggestionText({ unroutable, mutes, quietUntil }: Profile): string {
  if (unroutable) return `never. ${unroutable}`
  if (mutes.length > 0) return `no. Muted: ${mutes.map(describeMute).join('; ')}`
  if (quietUntil) return `not until ${dayOf(quietUntil)}, since it kept being ignored`
  return 'when it is the clear match'
}

/** With `it` where the entry stands in the edge's sentence. */
function relationLabel({ type, from }: Edge, key: string): string {
  return from === key || SYMMETRIC.includes(type) ? type : `what ${type} it`
}

function otherEnd({ from, to, origin }: Edge, key: string): string {
  return `${from === key ? to : from}${origin === 'inferred' ? '' : ` (${origin})`}`
}
