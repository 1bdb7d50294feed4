import { required } from '../../claude/payloads.ts'
import { adviseOn } from '../../claude/turn.ts'
import { promptHint } from '../../claude/wording.ts'
import type { Moment } from '../moment.ts'
import { isPause } from '../witness.ts'

export const promptSubmit: Moment = {
  hook: 'prompt-submit',
  concerns: (event) => event.name === 'UserPromptSubmit' || isPause(event),

  propose({ event, index, situation }) {
    const prompt = required(event.fields.prompt)
    const { pick, augmenter, confidence, hint } = adviseOn(prompt, index, situation)
    if (!pick || !hint) return undefined
    const cards = augmenter ? [pick, augmenter] : [pick]
    return {
      cards,
      input: prompt,
      confidence,
      word: (fit) =>
        fit[0] === pick ? { hint: fit.length === cards.length ? hint : promptHint(pick), named: fit } : undefined,
    }
  },
}
