import { wordsOf } from '../../text/tokenizer.ts'
import type { Request } from './request.ts'

/** Only at the start of a clause is a negation an order. Elsewhere it states a problem: "the tests don't pass". */
const PROHIBITION =
  /(?:^|[\n.,;:!?] ?|\bplease |\bbut )(?:don['’]?t|do not|never) (\w+)((?:(?! but | just )[^\n.,;:!?]){0,120})/gi
/** With these the speaker left out "I", or the negation asks for the thing after all. */
const NO_ORDER = ' know have see think understand get remember want like forget hesitate really even '

/** The words of what the prompt tells the agent not to do. */
export function prohibitedWords({ text, words }: Request): string[] {
  const isNegated = (word: string, at: number): boolean =>
    word === 'dont' || word === 'never' || (word === 'not' && words[at - 1] === 'do')
  // Compiling the pattern takes longer than ranking does.
  if (!words.some(isNegated)) return []
  return Array.from(text.matchAll(PROHIBITION)).flatMap(([, verb = '', rest]) =>
    NO_ORDER.includes(` ${verb.toLowerCase()} `) ? [] : wordsOf(verb + rest),
  )
}
