import { paragraphs } from '../../src/base/terminal.ts'
import type { TurnOutcome } from '../../src/features/eval/conversations.ts'
import {
  CONVERSATION_TITLES,
  conversationCells,
  conversationFigures,
  replay,
} from '../../src/features/eval/conversations.ts'
import { breakdownOf } from '../../src/features/eval/figures.ts'
import type { Outcome } from '../../src/features/eval/outcomes.ts'
import { outcomesOf } from '../../src/features/eval/outcomes.ts'
import { breakdownTable, titled } from '../../src/features/eval/render.ts'
import type { IndexInput } from '../../src/index/build/routable.ts'
import type { Index } from '../../src/index/format.ts'
import type { Sensitivity } from '../../src/suggest/situation.ts'
import { SENSITIVITIES } from '../../src/suggest/situation.ts'
import type { TrainingData } from './data.ts'
import type { Learned } from './learn.ts'
import { promptIndexOf, sampleOf } from './ranker.ts'

/** The accuracy of the prompt hook, with each repository decided by what was learned without it. */

/** A library of the size that most people have. */
const USUAL_SIZE = 49
const DRAWS = [1, 2, 3]

export function leftOutReport({ library, conversations, cases }: TrainingData, { without }: Learned): string {
  const indexesOf = (input: IndexInput): Index[] =>
    without.map(({ tables, model }) => promptIndexOf(input, tables, model))
  const replayed = (input: IndexInput, indexes: Index[], sensitivity?: Sensitivity): TurnOutcome[] => {
    const keys = new Set(input.routable.map(({ card }) => card.key))
    return indexes.flatMap((index, fold) =>
      conversations
        .filter((conversation) => conversation.fold === fold)
        .flatMap(({ turns, ...conversation }) => {
          const installed = turns.map((turn) => ({ ...turn, expected: turn.expected?.filter((key) => keys.has(key)) }))
          return replay({ ...conversation, turns: installed }, index, sensitivity)
        }),
    )
  }
  const row = (title: string, outcomes: TurnOutcome[]): (string | number)[] => [
    title,
    ...conversationCells(conversationFigures(outcomes, library.graph)),
  ]

  const whole = indexesOf(library)
  const samples = DRAWS.map((seed) => sampleOf(library, USUAL_SIZE, 100 + seed))
  const published = cases.filter(({ kind }) => kind === 'author' || kind === 'written')
  const opening = (sensitivity: Sensitivity): Outcome[] =>
    whole.flatMap((index, fold) =>
      outcomesOf(
        published.filter((item) => item.fold === fold),
        index,
        sensitivity,
      ),
    )
  return paragraphs(
    titled(
      ['Conversations', ...CONVERSATION_TITLES],
      [
        ...SENSITIVITIES.map((level) => row(level, replayed(library, whole, level))),
        row(
          `${USUAL_SIZE} random entries`,
          samples.flatMap((sample) => replayed(sample, indexesOf(sample))),
        ),
      ],
    ),
    ...SENSITIVITIES.map((level) => breakdownTable(`Opening prompts, ${level}`, breakdownOf(opening(level)))),
  )
}
