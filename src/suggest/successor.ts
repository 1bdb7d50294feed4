import type { Card } from '../index/card.ts'
import type { Index } from '../index/format.ts'
import type { Situation } from './situation.ts'

export interface Started {
  name: string
  kind: 'skill' | 'agent'
}

/** Under an entry's id. Under an alias, the index holds that id. */
export interface SuccessorRecord {
  used: Card
  /** Best first. */
  next: Card[]
}

export function successorKey({ name, kind }: Started): string {
  return `${kind} ${name}`
}

/** The card of what was started, and what to offer once it is finished. */
export function decideSuccessor(started: Started, index: Index, situation: Situation): { used?: Card; pick?: Card } {
  const { kind } = started
  const found = index.json<SuccessorRecord | string>(
    successorKey({ kind, name: started.name.trim().replace(/^\//, '') }),
  )
  const record = typeof found === 'string' ? index.json<SuccessorRecord>(successorKey({ kind, name: found })) : found
  return { used: record?.used, pick: record?.next.find((card) => !situation.isMuted(card)) }
}
