import { basename, dirname } from 'pathe'
import { groupBy, unique } from '../../base/collections.ts'
import { MEGABYTE, textAt } from '../../base/files.ts'
import { colors, lines, paragraphs } from '../../base/terminal.ts'
import { oneLine, plural, shorten } from '../../base/text.ts'
import { dayOf } from '../../base/time.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Edge } from '../../graph/map.ts'
import { entryNamed, resolverOf } from '../../graph/names.ts'
import type { Index } from '../../index/format.ts'
import { describeMute } from '../../settings/mutes.ts'
import { isEntryMuted, type Mute } from '../../settings/reader.ts'
import { quietFile, quietUntil } from '../../state/quiet.ts'
import type { Caller, Workspace } from '../../workspace/workspace.ts'
import { type EntryUsage, readUsage } from '../usage/counts.ts'
import { fileFindings } from './diagnose.ts'
import { costBasisOf, listingBudgetOf } from './listing.ts'
import { consult } from './probe.ts'
import { rivalsAmong } from './rivals.ts'
import { unroutableOf } from './routing.ts'
import { type Finding, isUnloaded, worstFirst } from './rules.ts'
import { ago, findingsText, nameList, tidy } from './screen.ts'
import { type Subject, subjectOf } from './subject.ts'
import { type RoutingWord, routingWords } from './words.ts'

/** What `show` knows of a file that does not load. */
interface Unloaded {
  id: string
  path: string
  state: 'not-loaded'
  findings: Finding[]
}

export interface EntryProfile
  extends Pick<
    Entry,
    'key' | 'id' | 'kind' | 'scope' | 'plugin' | 'path' | 'access' | 'aliases' | 'description' | 'triggers'
  > {
  state: 'described' | 'name-only' | 'unlisted'
  /** Why no prompt leads to it. */
  unroutable?: string
  /** The mutes that silence it in this project. */
  mutes: Mute[]
  /** Set while it is not suggested because it kept being ignored. */
  quietUntil?: number
  relations: Edge[]
  /** The keys of the entries that the router cannot tell from it. */
  rivals: string[]
  words: RoutingWord[]
  /** Left out for a library. */
  usage?: EntryUsage
  findings: Finding[]
}

const NEVER_USED: EntryUsage = { uses: 0, sessions: 0, lastUsedAt: 0 }

export async function profileOf(name: string, workspace: Workspace, caller: Caller): Promise<EntryProfile | Unloaded> {
  const [compiled, index] = await Promise.all([workspace.compiled(), workspace.index('prompt-submit')])
  const entry = resolverOf(compiled.inventory.entries)(name)
  const cause = entry?.path && !compiled.library ? (await consult(caller)).causes.get(entry.path) : undefined
  if (entry && cause) return { id: entry.id, path: entry.path, state: 'not-loaded', findings: [cause] }
  return caller.system.look((files) => profileIn(subjectOf(files, compiled, caller), name, index))
}

function profileIn(subject: Subject, name: string, index: Index): EntryProfile | Unloaded {
  const { files, compiled, place, isMachine } = subject
  const findings = worstFirst(fileFindings(subject))
  const loaded = resolverOf(compiled.inventory.entries)(name)
  const isAbout = ({ id, path }: Finding): boolean =>
    loaded ? path === loaded.path : id === name || Boolean(id?.endsWith(`:${name}`)) || basename(dirname(path)) === name
  const refusal = findings.find((one) => isAbout(one) && (isUnloaded(one) || (!loaded && one.rule !== 'shadowed')))
  if (refusal)
    return {
      id: refusal.id ?? loaded?.id ?? name,
      path: refusal.path,
      state: 'not-loaded',
      findings: findings.filter(isAbout),
    }

  const entry = entryNamed(name, compiled.inventory.entries)
  const { key, id, kind, scope, plugin, path, access, aliases, description, triggers } = entry
  const edges = [...compiled.graph.outgoing(key), ...compiled.graph.incoming(key)]
  const hiddenByIt = compiled.inventory.shadowed.filter(({ by }) => by.key === key).map((pair) => pair.entry.path)
  return {
    ...{ key, id, kind, scope, plugin, path, access, aliases, description, triggers },
    state: stateOf(entry, subject),
    unroutable: unroutableOf(entry, compiled)?.message,
    mutes: subject.mutes.filter((mute) => mute.kind === 'all' || isEntryMuted([mute], entry)),
    quietUntil: isMachine ? quietUntil(textAt(files, quietFile(place), MEGABYTE), key, Date.now()) : undefined,
    relations: edges.filter(({ type }) => type !== 'contains'),
    rivals: rivalsAmong(compiled.inventory.entries, edges, index).map(
      (pair) => (pair.entry.key === key ? pair.rival : pair.entry).key,
    ),
    words: routingWords(entry, index),
    usage: isMachine ? (readUsage(files, place).get(key) ?? NEVER_USED) : undefined,
    findings: findings.filter((finding) => isAbout(finding) || hiddenByIt.includes(finding.path)),
  }
}

function stateOf(entry: Entry, subject: Subject): EntryProfile['state'] {
  if (!entry.listed) return 'unlisted'
  const { nameOnly, nameOnlyByChoice } = listingBudgetOf(costBasisOf(subject))
  return [...nameOnly, ...nameOnlyByChoice].includes(entry.key) ? 'name-only' : 'described'
}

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

export function profileText(profile: EntryProfile | Unloaded, { place }: Caller): string {
  const head =
    profile.state === 'not-loaded'
      ? [`${colors.bold(oneLine(profile.id))}  not loaded`]
      : [headOf(profile), row('File', tidy(profile.path, place) || 'none: it is built in'), ...rowsOf(profile)]
  return paragraphs(lines(...head), findingsText(profile.findings, place, true))
}

const row = (label: string, text: string | undefined): string => (text ? `  ${label.padEnd(LABEL_WIDTH)} ${text}` : '')

const listRow = (label: string, names: string[]): string =>
  names.length > 0 ? nameList(label.padEnd(LABEL_WIDTH), names, MOST_NAMES, '  ', LABEL_WIDTH) : ''

function headOf({ id, kind, scope, plugin, description }: EntryProfile): string {
  const owner = plugin ? `of the plugin ${oneLine(plugin)}` : `(${scope})`
  return `${colors.bold(oneLine(id))}  ${kind} ${owner}\n${colors.dim(shorten(oneLine(description), LONGEST_DESCRIPTION))}\n`
}

function rowsOf(profile: EntryProfile): string[] {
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

function suggestionText({ unroutable, mutes, quietUntil }: EntryProfile): string {
  if (unroutable) return `never. ${unroutable}`
  if (mutes.length > 0) return `no. Muted: ${mutes.map(describeMute).join('; ')}`
  if (quietUntil) return `not until ${dayOf(quietUntil)}, since it kept being ignored`
  return 'when it is the clear match'
}

/** Gives "extends" for an edge that starts at the entry, and "what extends it" for one that ends there. */
function relationLabel({ type, from }: Edge, key: string): string {
  return from === key || SYMMETRIC.includes(type) ? type : `what ${type} it`
}

function otherEnd({ from, to, origin }: Edge, key: string): string {
  return `${from === key ? to : from}${origin === 'inferred' ? '' : ` (${origin})`}`
}
