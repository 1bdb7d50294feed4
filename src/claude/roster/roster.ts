import type { Stamped } from '../../base/files.ts'
import { entryKey } from '../../entry/entry.ts'
import type { Card, EntryKind } from '../../index/card.ts'
import { isDenied } from '../policy.ts'
import { type Statement, toolsLackingIn } from './statement.ts'

/** Sets what the host says of a session against what discovery found. Entries go by their key in the map. */

/** What discovery found, in the little that is needed here. */
export interface Census {
  /** One for each plugin and each scope, since the host loads or refuses each as a whole. */
  owners: { listed: string[]; unlisted: string[]; manifests: Stamped[] }[]
  /** Pairs of another name and the key that it stands for. */
  aliases: [string, string][]
  /** The tools for starting entries that each type of agent lacks, where it lacks any. */
  lacks: Record<string, string[]>
  settings: Stamped[]
}

/** An entry that the host loaded and discovery cannot see. */
export interface Guest {
  id: string
  kind: EntryKind
  access: 'model' | 'user'
  description: string
}

/** What one session can start. An empty one takes the disk's word. */
export interface Roster {
  /** Once the host has spoken, nothing else is suggested. */
  loaded?: string[]
  /** Until then: what it did not load the last time that it was launched in this way. */
  refused?: string[]
  /** Deny rules from outside the settings files. A tool that the session lacks counts as denied. */
  deny?: string[]
  lacks?: Census['lacks']
  /** The name of the indexes that hold this session's guests, and their keys. */
  guests?: { name: string; keys: string[] }
}

/** Our own commands are for typing, and a session that loads us from a folder needs no indexes of its own for them. */
const OUR_PREFIX = 'skill-graph:'

export function canStart(roster: Roster, card: Card, agentType?: string): boolean {
  const { loaded, refused, deny = [], lacks } = roster
  if (card.access === 'read') return true
  if (loaded ? !loaded.includes(card.key) : refused?.includes(card.key)) return false
  const lacking = agentType && lacks && Object.hasOwn(lacks, agentType) ? (lacks[agentType] ?? []) : []
  return card.access === 'user' || !isDenied(deny.concat(lacking), card)
}

export function compareWith(census: Census, statement: Statement): { roster: Roster; guests: Guest[] } {
  const { skills, agents, typeable, builtins, builtinAgents } = statement
  const agentLines = Array.from(agents, ([id, { text = '', tools }]) => ({
    id,
    description: text,
    lacks: toolsLackingIn(tools),
  }))
  // The module names a skill by its frontmatter, where it has a name there.
  const keysOf = (names: Map<string, string>): string[] => [
    ...names.keys(),
    ...census.aliases.filter(([alias]) => names.has(alias)).map(([, key]) => key),
  ]
  const ownAgents = agentLines.filter(({ id }) => !builtinAgents.includes(id))
  const listed = new Set([...keysOf(skills), ...ownAgents.map(({ id }) => entryKey('agent', id))])
  // Where the host does not say what can be typed, that stands or falls with the listed entries of the same owner.
  const unlisted = typeable
    ? keysOf(typeable)
    : census.owners.flatMap((owner) =>
        owner.listed.length === 0 || owner.listed.some((key) => listed.has(key)) ? owner.unlisted : [],
      )

  const namesOf = (keys: string[]): Set<string> => {
    const names = new Set(keys)
    for (const [alias, key] of census.aliases) if (names.has(key)) names.add(alias)
    return names
  }
  const expected = namesOf(census.owners.flatMap((owner) => owner.listed))
  const onDisk = namesOf(census.owners.flatMap((owner) => owner.listed.concat(owner.unlisted)))
  const guests: Guest[] = []
  for (const [id, description] of skills)
    if (!expected.has(id) && !builtins.includes(id)) guests.push({ id, kind: 'skill', access: 'model', description })
  for (const [id, description] of typeable ?? [])
    if (description && !onDisk.has(id) && !skills.has(id))
      guests.push({ id, kind: 'skill', access: 'user', description })
  for (const { id, description } of ownAgents)
    if (!expected.has(entryKey('agent', id))) guests.push({ id, kind: 'agent', access: 'model', description })

  const limits = agentLines.filter(({ lacks }) => lacks.length > 0).map(({ id, lacks }) => [id, lacks])
  return {
    roster: {
      loaded: [...new Set([...listed, ...unlisted])],
      deny: skills.size > 0 ? [] : ['Skill'],
      lacks: { ...census.lacks, ...Object.fromEntries(limits) },
    },
    guests: guests.filter(({ id }) => !id.startsWith(OUR_PREFIX)),
  }
}

/** What a roster leaves out, with the files whose change may bring it back. */
export function refusalsIn({ loaded = [] }: Roster, census: Census): { refused: string[]; stamps: Stamped[] } {
  const keys = new Set(loaded)
  const parts = census.owners
    .map(({ listed, unlisted, manifests }) => ({
      missing: listed.concat(unlisted).filter((key) => !keys.has(key)),
      manifests,
    }))
    .filter(({ missing }) => missing.length > 0)
  return {
    refused: parts.flatMap(({ missing }) => missing),
    stamps: parts.length > 0 ? census.settings.concat(parts.flatMap(({ manifests }) => manifests)) : [],
  }
}
