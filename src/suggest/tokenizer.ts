import { stem } from 'porter2'

/** Words that say nothing about a topic. Contractions are listed without their apostrophe. */
const STOP_WORDS = new Set(
  (
    'a about above actually after again all already also am an and another any anything are arent as at be because ' +
    'been before being below both but by can cannot cant could couldnt did didnt do does doesnt doing done dont ' +
    'during each eg either else etc even ever every few for from get gets getting go going got had has hasnt have ' +
    'havent having he hello her here heres hey hi him his hmm how however i ie if ill im in instead into is isnt it ' +
    'its itself ive just let lets like many may maybe me might more most much must my need needed needs no nor not ' +
    'now of off oh ok okay on once one only onto or other others our ours out over own per please pls rather really ' +
    'same she should shouldnt since so some something still such sure than thank thanks that thats the their them ' +
    'then there theres these they theyre thing things this those though through to too under until up upon us use ' +
    'used uses using very via vs wanna want wanted wants was wasnt we well were weve what whats when where whether ' +
    'which while who whose why will with within without wont would wouldnt yeah yep yes yet you your youre yours youve'
  ).split(' '),
)

/** Names that their punctuation would destroy. */
const SPELLED: Record<string, string> = { 'c#': 'csharp', 'f#': 'fsharp', 'c++': 'cpp', '.net': 'dotnet', 'a/b': 'ab' }
/** Hashes and encoded data are longer than any word. */
const LONGEST_WORD = 32

const ASCII_WORD = /\.(?:net|go)\b|\b(?:[cf]#|c\+\+|a\/b\b)|[a-z0-9\x80-\uffff]+(?:'[a-z]+)?/gi

/** The terms of a text, in order: lower case, without accents or stop words, and stemmed. */
export function tokenize(text: string): string[] {
  const terms: string[] = []
  for (const word of wordsOf(text)) {
    const term = termOf(word)
    if (term) terms.push(term)
  }
  return terms
}

/** The first half of `tokenize`: every word, in lower case. */
export function wordsOf(text: string): string[] {
  const words: string[] = []
  for (const word of text.match(ASCII_WORD) ?? []) {
    const lower = word.toLowerCase()
    if (word === 'Go' || word === '.go') words.push('golang')
    else words.push(Object.hasOwn(SPELLED, lower) ? (SPELLED[lower] ?? lower) : lower.replace("'", ''))
  }
  return words
}

/** The second half of `tokenize`. Empty for a word that is no term. */
export function termOf(word: string): string {
  return word.length < 2 || word.length > LONGEST_WORD || STOP_WORDS.has(word) ? '' : stem(word)
}
