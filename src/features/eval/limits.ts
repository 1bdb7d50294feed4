import { UserError } from '../../base/errors.ts'
import { percent } from '../../base/numbers.ts'

const LIMITS = [
  { option: 'minTop1', figure: 'top1', name: 'Top-1' },
  { option: 'minRecall', figure: 'recall', name: 'Recall' },
  { option: 'minSilence', figure: 'silence', name: 'Silence' },
  { option: 'minPrecision', figure: 'precision', name: 'Precision' },
  { option: 'maxWrong', figure: 'wrong', name: 'The rate of wrong suggestions' },
] as const

/** Each is a rate up to 1, or a percentage above that. */
export type Limits = Partial<Record<(typeof LIMITS)[number]['option'], number>>

/** A sentence for each limit that the figures miss. A limit that no case bears on is an error, not a pass. */
export function missedLimits(
  figures: Partial<Record<(typeof LIMITS)[number]['figure'], number | null>>,
  limits: Limits,
): string[] {
  return LIMITS.flatMap(({ option, figure, name }) => {
    const given = limits[option]
    const measured = figures[figure] ?? null
    if (given === undefined) return []
    if (measured === null)
      throw new UserError(`${name} cannot be measured on these cases. Add cases that bear on it, or drop its limit.`)
    const limit = given > 1 ? given / 100 : given
    if (option === 'maxWrong' ? measured <= limit : measured >= limit) return []
    return [`${name} is ${percent(measured, 1)}, and the limit is ${percent(limit, 1)}.`]
  })
}
