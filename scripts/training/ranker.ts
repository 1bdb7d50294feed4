import { indexBytes } from '../../src/index/build/indexes.ts'
import type { IndexInput } from '../../src/index/build/routable.ts'
import type { Index } from '../../src/index/format.ts'
import { memorySource, openIndex } from '../../src/index/format.ts'
import { classifyRequest } from '../../src/suggest/prompt/classifier.ts'
import type { RankerModel } from '../../src/suggest/prompt/model.ts'
import { rank } from '../../src/suggest/prompt/rank.ts'
import { requestOf } from '../../src/suggest/prompt/request.ts'
import type { LabelledTurn, TrainingData } from './data.ts'
import { randomFrom, shuffled } from './maths.ts'
import type { Example } from './regression.ts'

/** The subject ranker's examples: prompts whose words the classifier and the vectors have not seen, as a user's are. */

/** Beside the whole library, so that confidence holds in small ones. */
const SAMPLE_SIZES = [8, 8, 30, 100]
/** Only this share of the turns is tried on a sample, where nearly all get silence. */
const TURNS_ON_SAMPLES = 4
/** Keeps the few repositories that supply most prompts from outweighing the rest. */
const MOST_PROMPTS_OF_A_SOURCE = 200
/** The share of requests for a skill that come later than a session's first turn. */
const LATER_SHARE = 0.12

/**
 * How much each kind of example counts. Authors' prompts are the most numerous and the least like real ones. A prompt
 * whose skill is not in the library counts least, since a sibling of that skill is often a fair answer.
 */
const WEIGHTS = {
  author: 0.6,
  casual: 1,
  corpus: 0.4,
  lost: 0.3,
  negative: 0.6,
  turn: 2,
  need: 1.5,
  sample: 0.1,
}

export type FoldedExample = Example & { fold: number; kind: keyof typeof WEIGHTS; isSample: boolean }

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

interface Trial {
  prompt: string
  right: string[]
  kind: FoldedExample['kind']
  /** Set for a turn of a conversation. */
  turn?: LabelledTurn
}

/** `tablesWithout` has the word tables that were learned without each fold, and without the `unseen` repositories. */
export function examplesOf(data: TrainingData, tablesWithout: Uint8Array[], unseen: Set<string>): FoldedExample[] {
  return tablesWithout.flatMap((tables, fold) => {
    const cases = data.cases
      .filter((item) => item.fold === fold)
      .map(
        ({ prompt, expected, kind }): Trial => ({
          prompt,
          right: expected,
          kind: expected.length === 0 ? 'negative' : kind === 'author' ? 'author' : 'casual',
        }),
      )
    const turns = data.conversations
      .flatMap((one) => (one.fold === fold ? one.turns.filter(({ slash }) => !slash) : []))
      .map(
        (turn): Trial => ({
          prompt: turn.prompt,
          right: [...(turn.expected ?? []), ...(turn.fair ?? [])],
          kind: 'turn',
          turn,
        }),
      )

    const sources = [...unseen].filter((_, at) => at % tablesWithout.length === fold)
    const ofCorpus = {
      ...data.corpus.input,
      routable: data.corpus.input.routable.filter(({ entry }) => sources.includes(entry.plugin ?? '')),
    }
    const requests = sources.flatMap((source) =>
      shuffled(
        [...data.corpus.prompts, ...data.casual].filter(({ key }) => key.startsWith(`${source}:`)),
        randomFrom(fold),
      )
        .slice(0, MOST_PROMPTS_OF_A_SOURCE)
        .map(({ prompt, key }): Trial => ({ prompt, right: [key], kind: 'corpus' })),
    )

    const tried = (library: IndexInput, trials: Trial[], isSample: boolean): FoldedExample[] => {
      const index = promptIndexOf(library, tables)
      const keys = new Set(library.routable.map(({ card }) => card.key))
      return trials.flatMap((trial) =>
        exampleOf(trial, index, keys).map((example) => ({
          ...example,
          fold,
          isSample,
          weight: example.weight * (isSample ? WEIGHTS.sample : 1),
        })),
      )
    }
    return [
      ...tried(data.library, [...cases, ...turns], false),
      ...tried(ofCorpus, requests, false),
      ...SAMPLE_SIZES.flatMap((size, at) =>
        tried(
          sampleOf(data.library, size, 10 * fold + at),
          [...cases, ...turns.filter((_, place) => place % TURNS_ON_SAMPLES === at)],
          true,
        ),
      ),
    ]
  })
}

/** Nothing where the right entry is not on the shortlist, which no weight can mend. */
function exampleOf(
  { prompt, right, turn, ...trial }: Trial,
  index: Index,
  keys: Set<string>,
): (Example & Pick<Trial, 'kind'>)[] {
  const request = requestOf(prompt)
  const classified = classifyRequest(request, index.attached(), turn?.isFirst)
  const { ranked, silence } = rank(request, index, { stacks: turn?.stacks, isFirstTurn: turn?.isFirst, classified })
  const entries = ranked.map(({ features, profile }) => ({
    features,
    isRight: profile.cards.some(({ key }) => right.includes(key)),
  }))
  // An everyday intent is answered by its own entry, so for such a turn silence is right here.
  const needed = turn ? (turn.wanted.length > 0 ? [] : (turn.expected ?? [])) : right
  const isSilenceRight = !needed.some((key) => keys.has(key))
  if (entries.length === 0 || !(isSilenceRight || entries.some(({ isRight }) => isRight))) return []

  const kind = turn ? (isSilenceRight ? 'turn' : 'need') : isSilenceRight && right.length > 0 ? 'lost' : trial.kind
  const example = { entries, silence, isSilenceRight, kind, weight: WEIGHTS[kind] } as const
  if (turn) return [example]
  return [
    { ...example, weight: example.weight * (1 - LATER_SHARE) },
    { ...example, silence: { ...silence, firstTurn: 0 }, weight: example.weight * LATER_SHARE },
  ]
}
