import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/reader.ts'
import type { Situation } from '../situation.ts'

export interface Failure {
  command: string
  /** The host's `error` text, or what a command that exited 0 printed. */
  output: string
  /** The command exited 0, so it failed only if something hid its status. */
  masked: boolean
}

export interface FailureDecision {
  condition?: string
  /** A few words for the hint, such as "a Rust build failure". */
  label?: string
  stack?: string
  pick?: Card
  reason: 'suggested' | 'succeeded' | 'no-condition' | 'no-fixer'
}

export function canMaskFailure(command: string): boolean {
  return command.includes('|') || command.includes(';') || command.includes('\n')
}

export function decideFailure(
  { command, output, masked }: Failure,
  index: Index,
  situation: Situation,
): FailureDecision {
  if (masked && !canMaskFailure(command)) return { reason: 'succeeded' }
  const conditions =
    index.json<{ condition: string; label?: string; literals: string[]; fixers: Card[] }[]>('conditions')
  const found = conditions?.find(({ literals }) => literals.some((literal) => output.includes(literal)))
  if (!found) return { reason: 'no-condition' }
  const pick = found.fixers.find((card) => !situation.isMuted(card))
  return {
    condition: found.condition,
    label: `this ${found.label ?? 'failure'}`,
    pick,
    reason: pick ? 'suggested' : 'no-fixer',
  }
}
