import { required } from '../../claude/payloads.ts'
import type { PromptAdvice } from '../../claude/turn.ts'
import { adviseOn } from '../../claude/turn.ts'
import { promptHint } from '../../claude/wording.ts'
import type { Situation } from '../../suggest/situation.ts'
import type { Moment } from '../moment.ts'
import { isPause } from '../witness.ts'

/** What came of a prompt. It stays in the module's memory, for /skill-graph:why, and is never written. */
export interface Decided {
  advice: PromptAdvice
  situation: Situation
  /** Whether the pick was still installed and switched on when it came to naming it. */
  isLive?: boolean
}

let last: Decided | undefined

export const lastDecided = (): Decided | undefined => last

export const promptSubmit: Moment = {
  hook: 'prompt-submit',
  concerns: (event) => event.name === 'UserPromptSubmit' || isPause(event),

  propose({ event, index, situation }) {
    const prompt = required(event.fields.prompt)
    const decided: Decided = { advice: adviseOn(prompt, index, situation), situation }
    const { pick, augmenter, confidence, hint, reason } = decided.advice
    if (reason !== 'machine-turn' && !prompt.startsWith('/skill-graph:')) last = decided
    if (!pick || !hint) return undefined
    const cards = augmenter ? [pick, augmenter] : [pick]
    return {
      cards,
      input: prompt,
      confidence,
      word(fit) {
        decided.isLive = fit[0] === pick
        return decided.isLive ? { hint: fit.length === cards.length ? hint : promptHint(pick), named: fit } : undefined
      },
    }
  },
}
