import { unique } from '../../base/collections.ts'
import type { Entry } from '../../entry/entry.ts'
import { isUserInvocable } from '../discovery/entries.ts'
import type { HostAnswer, VisibleSkill } from './answer.ts'
import type { HostFacts } from './record.ts'

/** The host's answer set against the entries that discovery expects it to have. */
export interface HostDifference {
  agreed: Entry[]
  refused: Entry[]
  builtins: HostFacts['builtins']
  /** Registered from somewhere that discovery does not look, such as a plugin's workflows. */
  unexpected: string[]
}

export function differenceOf(entries: Entry[], answer: HostAnswer): HostDifference {
  const { skills, visible, descriptions } = answer
  const namesOf = ({ name, plugin }: VisibleSkill): string[] => [name, `${plugin}:${name}`]
  const registered = new Set([...answer.typeable, ...(visible ?? []).filter((one) => !one.isBuiltin).flatMap(namesOf)])
  const isRegistered = ({ kind, id, aliases }: Entry): boolean =>
    kind === 'agent' ? answer.agents.includes(id) : [id, ...aliases].some((name) => registered.has(name))
  // The answer says nothing of what is switched off, and an `init` record nothing of what only the model can start.
  const isExpected = ({ kind, access, listed, reading }: Entry): boolean =>
    access !== 'none' && (kind === 'agent' || isUserInvocable(reading.fields) || (listed && visible !== undefined))

  const known = new Set(entries.filter(({ kind }) => kind !== 'agent').flatMap(({ id, aliases }) => [id, ...aliases]))
  const unknown = (visible ?? []).filter((skill) => !namesOf(skill).some((name) => known.has(name)))
  const listedBuiltins = unknown.filter(({ isBuiltin }) => isBuiltin).map(({ name }) => name)
  const strangers = unknown.filter(({ isBuiltin }) => !isBuiltin)
  const strangerNames = strangers.map(({ name, plugin }) =>
    plugin && !name.includes(':') ? `${plugin}:${name}` : name,
  )
  const others = skills.filter((name) => !known.has(name) && !strangerNames.includes(name))
  return {
    agreed: entries.filter(isRegistered),
    refused: entries.filter((entry) => isExpected(entry) && !isRegistered(entry)),
    builtins: unique([...listedBuiltins, ...others.filter((name) => !name.includes(':'))]).map((id) => ({
      id,
      description: descriptions.get(id) ?? '',
      listed: listedBuiltins.includes(id),
    })),
    unexpected: unique([...strangerNames, ...others.filter((name) => name.includes(':'))]),
  }
}

/** The host counts a line's tokens as its length over a ratio that depends on the model, which this recovers. */
export function listingFactsOf({ visible, descriptions, contextWindow }: HostAnswer): HostFacts['listing'] {
  const builtins = (visible ?? []).filter(({ isBuiltin }) => isBuiltin)
  const ratios = builtins
    .flatMap(({ name, tokens }) =>
      descriptions.get(name) ? [`- ${name}: ${descriptions.get(name)}`.length / tokens] : [],
    )
    .sort((a, b) => a - b)
  const charactersPerToken = Math.round(ratios[Math.floor(ratios.length / 2)] ?? 0)
  if (!contextWindow || !charactersPerToken || !Number.isFinite(charactersPerToken)) return undefined
  const labels = builtins.map(({ name }) => `- ${name}: `)
  return {
    contextWindow,
    charactersPerToken,
    builtinNames: labels.join('\n').length,
    builtinDescriptions: builtins.map(({ tokens }, at) => tokens * charactersPerToken - (labels[at]?.length ?? 0)),
  }
}
