import { basename, dirname } from 'pathe'
import { MEGABYTE, readText } from '../../base/read.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Edge } from '../../graph/map.ts'
import { entryNamed, resolverOf } from '../../graph/names.ts'
import { isMutedIn, type MuteRecord } from '../../settings/mutes.ts'
import { quietFile, quietUntil } from '../../state/quiet.ts'
import type { Caller, Workspace } from '../../workspace/workspace.ts'
import { type EntryUsage, readUsage } from '../usage/counts.ts'
import { fileFindings } from './diagnose.ts'
import { listingOf } from './listing.ts'
import { rivalsAmong } from './rivals.ts'
import { unroutableOf } from './routing.ts'
import { type Finding, isUnloaded, worstFirst } from './rules.ts'
import { type Subject, subjectOf } from './subject.ts'
import { type RoutingWord, routingWords } from './words.ts'

/** What `show` knows of a file that does not load. */
export interface Unloaded {
  id: string
  path: string
  state: 'not-loaded'
  findings: Finding[]
}

export interface Profile
  extends Pick<
    Entry,
    'key' | 'id' | 'kind' | 'scope' | 'plugin' | 'path' | 'access' | 'aliases' | 'description' | 'triggers'
  > {
  state: 'described' | 'name-only' | 'unlisted'
  /** Why no prompt leads to it. */
  unroutable?: string
  /** Those that silence it here. */
  mutes: MuteRecord[]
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

export async function profileOf(name: string, workspace: Workspace, caller: Caller): Promise<Profile | Unloaded> {
  const subject = subjectOf(await workspace.compiled(), caller)
  const { compiled, place, isMachine } = subject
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
  const index = await workspace.index('prompt-submit')
  const edges = [...compiled.graph.outgoing(key), ...compiled.graph.incoming(key)]
  const hiddenByIt = compiled.inventory.shadowed.filter(({ by }) => by.key === key).map((pair) => pair.entry.path)
  return {
    ...{ key, id, kind, scope, plugin, path, access, aliases, description, triggers },
    state: stateOf(entry, subject),
    unroutable: unroutableOf(entry, compiled)?.message,
    mutes: subject.mutes.filter((mute) => mute.kind === 'all' || isMutedIn([mute], entry)),
    quietUntil: isMachine ? quietUntil(readText(quietFile(place), MEGABYTE), key, Date.now()) : undefined,
    relations: edges.filter(({ type }) => type !== 'contains'),
    rivals: rivalsAmong(compiled.inventory.entries, edges, index).map(
      (pair) => (pair.entry.key === key ? pair.rival : pair.entry).key,
    ),
    words: routingWords(entry, index),
    usage: isMachine ? (readUsage(place).get(key) ?? NEVER_USED) : undefined,
    findings: findings.filter((finding) => isAbout(finding) || hiddenByIt.includes(finding.path)),
  }
}

function stateOf(entry: Entry, subject: Subject): Profile['state'] {
  if (!entry.listed) return 'unlisted'
  const { nameOnly, nameOnlyByChoice } = listingOf(subject)
  return [...nameOnly, ...nameOnlyByChoice].includes(entry.key) ? 'name-only' : 'described'
}
