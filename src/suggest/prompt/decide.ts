import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/reader.ts'
import type { Situation } from '../situation.ts'
import { type Candidate, rank } from './rank.ts'
import { isMachineTurn, isSlashCommand } from './turn.ts'

export type PromptReason =
  | 'match'
  | 'named'
  | 'slash-command'
  | 'machine-turn'
  | 'no-match'
  | 'one-signal'
  | 'low-confidence'
  | 'muted'
  | 'declined'

export interface PromptDecision {
  pick?: Card
  /** An entry that improves every skill of the pick's topic or stack. */
  augmenter?: Card
  reason: PromptReason
  /** Best first. */
  candidates: Candidate[]
}

export function decidePrompt(prompt: string, index: Index, situation: Situation): PromptDecision {
  if (isSlashCommand(prompt)) return { reason: 'slash-command', candidates: [] }
  if (isMachineTurn(prompt)) return { reason: 'machine-turn', candidates: [] }
  const candidates = rank(prompt, index, 5)
  const best = candidates[0]
  if (!best) return { reason: 'no-match', candidates }
  if (situation.isMuted(best.card)) return { reason: 'muted', candidates }
  if (best.signals.length < 2) return { reason: 'one-signal', candidates }
  if (best.confidence < 0.5) return { reason: 'low-confidence', candidates }
  return { pick: best.card, reason: 'match', candidates }
}
