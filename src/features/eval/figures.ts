import { groupBy, sortedBy } from '../../base/collections.ts'

/** About this share of real prompts deserves a suggestion. */
export const REAL_POSITIVE_SHARE = 0.06

/** What became of one case. `missed` is silence where a suggestion was due, and `noise` the reverse. */
export type Grade = 'right' | 'wrong' | 'missed' | 'silent' | 'noise'

/** Rates are from 0 to 1, and null where no case bears on them. */
export interface Figures {
  positives: number
  negatives: number
  /** Of the positives: the right suggestion was made. */
  top1: number | null
  /** Of the positives: another suggestion was made. */
  wrong: number | null
  /** Of the negatives. */
  silence: number | null
  /** Of the suggestions that would be made if positives had their real share: the right ones. */
  precision: number | null
}

export interface Breakdown {
  overall: Figures
  byKind: Record<string, Figures>
}

/** Entry keys, as is the `pick` that they are compared with. */
export interface Answers {
  expected: string[]
  forbidden?: string[]
}

export function verdictOf({ expected, forbidden }: Answers, pick: string | undefined): Grade {
  if (expected.length > 0) return pick === undefined ? 'missed' : expected.includes(pick) ? 'right' : 'wrong'
  return pick !== undefined && (forbidden?.includes(pick) ?? true) ? 'noise' : 'silent'
}

export function figuresOf(verdicts: Grade[]): Figures {
  const count = (wanted: Grade): number => verdicts.filter((verdict) => verdict === wanted).length
  const negatives = count('silent') + count('noise')
  const positives = verdicts.length - negatives
  const rate = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null)
  const top1 = rate(count('right'), positives)
  const wrong = rate(count('wrong'), positives)
  const silence = rate(count('silent'), negatives)
  const precision =
    top1 === null || wrong === null || silence === null
      ? null
      : rate(
          REAL_POSITIVE_SHARE * top1,
          REAL_POSITIVE_SHARE * (top1 + wrong) + (1 - REAL_POSITIVE_SHARE) * (1 - silence),
        )
  return { positives, negatives, top1, wrong, silence, precision }
}

export function breakdownOf(outcomes: { kind: string; verdict: Grade }[]): Breakdown {
  const figures = (group: typeof outcomes): Figures => figuresOf(group.map(({ verdict }) => verdict))
  const kinds = sortedBy(
    groupBy(outcomes, ({ kind }) => kind),
    ([kind]) => kind,
  )
  return {
    overall: figures(outcomes),
    byKind: Object.fromEntries(kinds.map(([kind, group]) => [kind, figures(group)])),
  }
}
