import { indexBytes } from '../../src/index/build/indexes.ts'
import type { IndexInput } from '../../src/index/build/routable.ts'
import type { Index } from '../../src/index/format.ts'
import { memorySource, openIndex } from '../../src/index/format.ts'
import { classifyRequest } from '../../src/suggest/prompt/classifier.ts'
import type { RankerModel } from '../../src/suggest/prompt/model.ts'
import type { RankOptions } from '../../src/suggest/prompt/rank.ts'
import { rank } from '../../src/suggest/prompt/rank.ts'
import { requestOf } from '../../src/suggest/prompt/request.ts'
import type { TrainingData } from './data.ts'
import { randomFrom, shuffled } from './random.ts'
import type { Example } from './regression.ts'

/** Fits the subject ranker, on prompts whose words the classifier and the vectors have not seen, as a user's are. */

/** Beside the whole library, so that confidence holds in small ones. */
const SAMPLE_SIZES = [8, 8, 30, 50, 100]
export const RO = {
  author: 0.6,
  positive: 1,
  turn: 0.35,
  turnPositive: 1,
  sample: 0.1,
  sampleNegative: 0.05,
  lost: 0.03,
  later: 0.2,
  negative: 0.6,
  passed: 0.3,
}

export type FoldedExample = Example & { fold: number }

export function promptIndexOf(
  input: IndexInput,
  tables: Uint8Array,
  model: RankerModel = { entry: {}, silence: {} },
): Index {
  return openIndex(memorySource(indexBytes('prompt-submit', input, tables, { model })))
}

/** A library of `size` of the entries: the same ones for the same seed. */
export function sampleOf(input: IndexInput, size: number, seed: number): IndexInput {
  return { ...input, routable: shuffled(input.routable, randomFrom(seed)).slice(0, size) }
}

/** `tablesWithout` has the word tables that were learned without each fold. */
export function examplesOf(data: TrainingData, tablesWithout: Uint8Array[]): FoldedExample[] {
  return tablesWithout.flatMap((tables, fold) => {
    const turns = data.conversations.flatMap((one) =>
      one.fold === fold ? one.turns.filter(({ slash }) => !slash) : [],
    )
    const samples = SAMPLE_SIZES.map((size, at) => sampleOf(data.library, size, 10 * fold + at))
    return [data.library, ...samples].flatMap((library) => {
      const index = promptIndexOf(library, tables)
      const keys = new Set(library.routable.map(({ card }) => card.key))
      const isSample = library !== data.library
      const exampleOf = (
        prompt: string,
        right: string[],
        options: RankOptions,
      ): Omit<FoldedExample, 'weight' | 'isSilenceRight'> => {
        const request = requestOf(prompt)
        const { ranked, silence } = rank(request, index, {
          ...options,
          classified: classifyRequest(request, index.attached()),
        })
        const entries = ranked.map(({ features, profile }) => ({
          features,
          isRight: profile.cards.some(({ key }) => right.includes(key)),
        }))
        return { fold, entries, silence }
      }

      const ofCases = data.cases
        .filter((item) => item.fold === fold)
        .flatMap(({ prompt, expected, kind }) => {
          const isPositive = expected.some((key) => keys.has(key))
          // A prompt whose skill is not in the sample counts least: a sibling of that skill is often a fair answer.
          const weight = isPositive
            ? (kind === 'author' ? RO.author : RO.positive) * (isSample ? RO.sample : 1)
            : expected.length > 0
              ? RO.lost
              : RO.negative * (isSample ? RO.sampleNegative : 1)
          const example = { ...exampleOf(prompt, expected, {}), isSilenceRight: !isPositive }
          // Most such requests open a session, but not all.
          return [
            { ...example, weight: weight * (1 - RO.later) },
            { ...example, silence: { ...example.silence, firstTurn: 0 }, weight: weight * RO.later },
          ]
        })
      const ofTurns = turns.map(({ prompt, expected = [], fair = [], wanted, stacks, isFirst }) => {
        const isNeed = wanted.length === 0 && expected.some((key) => keys.has(key))
        const example = exampleOf(prompt, [...expected, ...fair], { stacks, isFirstTurn: isFirst })
        return {
          ...example,
          isSilenceRight: !isNeed,
          weight: (isNeed ? RO.turnPositive : RO.turn) * (isSample ? RO.sampleNegative : 1),
        }
      })
      return [...ofCases, ...ofTurns].filter(
        ({ entries, isSilenceRight }) =>
          entries.length > 0 && (isSilenceRight || entries.some(({ isRight }) => isRight)),
      )
    })
  })
}
