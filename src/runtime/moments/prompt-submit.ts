import { required } from '../../claude/payloads.ts'
import { promptHint } from '../../claude/wording.ts'
import { decidePrompt } from '../../suggest/prompt/decide.ts'
import type { Moment } from '../moment.ts'

export const promptSubmit: Moment = {
  hook: 'prompt-submit',
  concerns: (event) => event.name === 'UserPromptSubmit',

  propose({ event, index, situation }) {
    const prompt = required(event.fields.prompt)
    const { pick, augmenter, reason } = decidePrompt(prompt, index, situation)
    if (!pick) return undefined
    return {
      cards: augmenter ? [pick, augmenter] : [pick],
      input: prompt,
      isAsked: reason === 'named',
      word: (fit) => (fit[0] === pick ? { hint: promptHint(pick, fit[1]), named: fit } : undefined),
    }
  },
}
