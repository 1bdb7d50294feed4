import type { Card } from '../index/card.ts'

export const PREFIX = '[skill-graph]'
const LONGEST_START_MESSAGE_BYTES = 490
const MOST_NAMED_STACKS = 4

export interface Hint {
  /** For the model. Absent where only the user can act. */
  context?: string
  /** For the user. */
  notice: string
}

/** For the module's notices, which the host itself puts the plugin's name before. */
export const withoutPrefix = (notice: string): string => notice.replace(`${PREFIX} `, '')

export function promptHint(pick: Card, augmenter?: Card): Hint {
  const also = augmenter?.access === 'model' ? ` With it, use ${naming(augmenter)}.` : ''
  return hint(pick, `if this request is about: ${pick.gloss}.${also}`)
}

export function successorHint(pick: Card, current: string): Hint {
  return hint(pick, `once ${current} is finished, if it fits the next step. It is for: ${pick.gloss}.`)
}

export function failureHint(pick: Card, label: string): Hint {
  return hint(pick, `if you need to fix ${label}. It is for: ${pick.gloss}.`)
}

function hint(pick: Card, condition: string): Hint {
  if (pick.access === 'user') return { notice: `${PREFIX} You can run \`${pick.id}\` (type /${pick.id}) ${condition}` }
  return { context: `${PREFIX} Use ${naming(pick)} ${condition}`, notice: `${PREFIX} Suggested \`${pick.id}\`` }
}

function naming({ id, kind, access, file }: Card): string {
  if (access === 'read') return `the \`${id}\` skill (Read tool: ${JSON.stringify(file?.path)})`
  return kind === 'agent' ? `the \`${id}\` agent (Agent tool)` : `the \`${id}\` skill (Skill tool)`
}

interface ListedCard {
  card: Card
  hasFamily: boolean
}

/** Names as many of `picks`, best first, as fit. */
export function startHint(picks: ListedCard[], stacks: readonly string[]): { hint: Hint; named: Card[] } | undefined {
  for (let count = picks.length; count > 0; count--) {
    const named = picks.slice(0, count)
    const context = startMessage(named, stacks)
    if (byteLength(context) > LONGEST_START_MESSAGE_BYTES) continue
    const notice = `${PREFIX} Suggested for this repo: ${named.map(({ card }) => card.id).join(', ')}`
    return { hint: { context, notice }, named: named.map(({ card }) => card) }
  }
  return undefined
}

function startMessage(picks: ListedCard[], stacks: readonly string[]): string {
  const group = (tool: string, isAgent: boolean): string => {
    const ids = picks
      .filter(({ card }) => (card.kind === 'agent') === isAgent)
      .map(({ card, hasFamily }) => `\`${card.id}\`${hasFamily ? '+' : ''}`)
    return ids.length > 0 ? ` ${tool} tool: ${ids.join(', ')}.` : ''
  }
  const repo = stacks.slice(0, MOST_NAMED_STACKS).join(', ')
  const note = picks.some(({ hasFamily }) => hasFamily) ? ' (+ deeper skills exist)' : ''
  return `${PREFIX} Use these when they fit the work in this repo (${repo}).${group('Skill', false)}${group('Agent', true)}${note}`
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length
}
