import { adviseOn } from '../../claude/turn.ts'
import type { Index } from '../../index/format.ts'
import type { PromptReason } from '../../suggest/prompt/decide.ts'
import { DEFAULT_SITUATION, type Sensitivity } from '../../suggest/situation.ts'
import { type Answers, type Grade, verdictOf } from './figures.ts'
import type { PromptCase } from './prompt-case.ts'

export interface Outcome extends Answers {
  id: string
  kind: string
  verdict: Grade
  reason: PromptReason
  pick?: string
  /** What would be suggested if any confidence were enough. */
  best?: string
  confidence: number
}

/** Runs the hook's own decision, in a repo of unknown stacks and with nothing muted. The cases' labels are entry keys. */
export function outcomesOf(cases: PromptCase[], index: Index, sensitivity: Sensitivity = 'normal'): Outcome[] {
  return cases.map(({ id, prompt, kind = 'other', expected, forbidden }, at) => {
    const { pick, reason, confidence, explain } = adviseOn(prompt, index, { ...DEFAULT_SITUATION, sensitivity })
    const isUnsure = reason === 'low-confidence' || reason === 'mid-task'
    const best = pick ?? (isUnsure ? explain().candidates[0]?.card : undefined)
    return {
      id: id ?? String(at + 1),
      kind,
      expected,
      forbidden,
      verdict: verdictOf({ expected, forbidden }, pick?.key),
      reason,
      pick: pick?.key,
      best: best?.key,
      confidence: (best && confidence) ?? 0,
    }
  })
}
