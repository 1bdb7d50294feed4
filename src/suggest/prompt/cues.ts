import type { Classified } from './classifier.ts'
import type { Features } from './model.ts'
import type { Query } from './query.ts'

const OPENERS =
  ' ok okay yes yeah yep no nope hmm hm wait also and but so now nice great good thanks oh ah right well actually then sure cool alright lets sorry '

/** A few words that start with one of these are a command to run. */
const PROGRAMS = ' git gh npm npx pnpm yarn bun cargo pytest pip ls cd cat docker kubectl '
const LONGEST_COMMAND = 4

/** Small words that tell a reply in the middle of some work from the start of a task. */
const CUES = {
  ongoing:
    'still again already instead now also too yet just anymore though then else same previous earlier last other those these there here actually maybe really',
  recalling: 'did didnt was wasnt were had seems seem said meant thought think mean guess see',
  editing: 'remove rename change update move put delete display show keep leave revert',
  pointing: 'it that its thats them they',
  definite: 'the',
  you: 'you',
  thanking: 'thanks thank thx great perfect awesome lovely works worked fine loved btw fyi anyway lol noted nvm',
  owning: 'my our',
  wanting: 'need want wanna',
}
const CUE_OF = new Map<string, string>()
for (const [cue, words] of Object.entries(CUES)) for (const word of words.split(' ')) CUE_OF.set(word, cue)

const GATE_LIMIT = 6
const MOST_WORDS = 60
const USUAL_LENGTH = 400
/** In a smaller library, the best match is more often only the nearest thing to a skill that it lacks. */
const LARGE_LIBRARY = 500

/** What the model weighs for silence: the prompt and the library's size, whatever the entries. */
export function silenceFeatures(
  { request, own, mass }: Query,
  librarySize: number,
  isFirstTurn: boolean,
  classified?: Classified,
): Features {
  const { words, ownWords, length } = request
  const read = Math.min(ownWords, MOST_WORDS)
  const counts: Features = {}
  for (let at = 0; at < read; at++) {
    const cue = CUE_OF.get(words[at] ?? '')
    if (cue) counts[cue] = (counts[cue] ?? 0) + 1
  }
  const { definite = 0 } = counts
  const features: Features = {
    bias: 1,
    newWork: Math.max(-GATE_LIMIT, Math.min(GATE_LIMIT, classified?.newWork ?? 0)) / 3,
    intent: classified?.intents[0]?.probability ?? 0,
    firstTurn: Number(isFirstTurn),
    smallLibrary: Math.log(Math.max(1, LARGE_LIBRARY / (librarySize + 10))),
    mass: Math.log(mass),
    terms: Math.log1p(own.length),
    long: Math.log(Math.max(1, Math.min(length / USUAL_LENGTH, 10))),
    pasted: Math.log1p(words.length - ownWords) / 3,
    opener: Number(OPENERS.includes(` ${words[0]} `)),
    command: Number(words.length <= LONGEST_COMMAND && PROGRAMS.includes(` ${words[0]} `)),
    definiteShare: (10 * definite) / (read + 3),
  }
  for (const cue in counts) features[cue] = Math.log1p(counts[cue] ?? 0)
  return features
}
