/** Sentences, and the one rule for what a text says that its entry is not for. */

const SENTENCE_END = /(?<=[.!?。]["'”*]{0,2})(?<!\b(?:e\.g|i\.e|vs|etc)\.|^\d\.)\s+(?=[^a-z]|[a-z\d]+[-:]\w)|\n+/

/** From here to the end of the sentence, the text is about what the entry does not do. */
const EXCLUSION = new RegExp(
  [
    "\\b(?:do not|don['’]t|does not|doesn['’]t|never|not to|should not) (?:be )?(?:use|trigger|invoke|activate|load|apply|cover|handle|fix|debug)",
    '\\b(?:not|never) (?:intended|meant|suitable|for|when)\\b',
    '\\b(?:skip|avoid) (?:this (?:skill )?|it )?(?:when|if|for)\\b|\\bskip:',
    '\\b(?:except|excluding|unless|unlike|instead of|rather than)\\b',
    '→ ?(?:see|use|prefer)\\b',
  ].join('|'),
  'i',
)
/** The whole sentence sends the reader to another entry. */
const REFERRAL = /^for .{3,200}(?:\b(?:see|prefer)\b|, use\b|→)|\buse \S+ (?:skill )?instead\b|^(?:see also|related)\b/i
const LIST_ITEM = /^\s*(?:[-*•]|\(?\d+[.)])\s/

export function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END)
}

/** True for a line such as "Do not use for:", whose list is all exclusions. */
export function opensExclusions(sentence: string): boolean {
  return /:\W*$/.test(sentence.slice(-8)) && EXCLUSION.test(sentence)
}

/** Splits a text into the sentences that speak for its entry and the parts that speak against it. */
export function wantedAndExcluded(text: string): { wanted: string[]; excluded: string[] } {
  const wanted: string[] = []
  const excluded: string[] = []
  let isInList = false
  for (const sentence of sentencesOf(text)) {
    const cut: number =
      (isInList && LIST_ITEM.test(sentence)) || REFERRAL.test(sentence) ? 0 : sentence.search(EXCLUSION)
    if (cut !== 0)
      wanted.push(cut < 0 ? sentence : sentence.slice(0, cut).replace(/(?:,? (?:and|but))?[\s,;(—–-]*$/, ''))
    if (cut >= 0) excluded.push(sentence.slice(cut))
    isInList = cut >= 0 && (isInList || opensExclusions(sentence))
  }
  return { wanted, excluded }
}
