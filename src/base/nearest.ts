import { closest, distance } from 'fastest-levenshtein'
import { shorten } from './text.ts'

const LONGEST_COMPARED = 200
const MOST_NAMED_CHOICES = 20
/** So few names fit on the line, and say more than the nearest one does. */
const FEW_CHOICES = 6
/** How much of a wrong name a message repeats. */
export const LONGEST_ECHO = 100

/** The end of an "unknown name" message: ` Did you mean "x"?`, or nothing where there are no names. */
export function didYouMean(name: string, known: readonly string[]): string {
  if (known.length === 0) return ''
  // People leave the plugin prefix out, so a bare name is compared with bare names.
  const spellings = name.includes(':') ? known : known.map((candidate) => candidate.slice(candidate.indexOf(':') + 1))
  const compared = name.slice(0, LONGEST_COMPARED)
  const closeBy = closest(compared, spellings)
  const isSlip = distance(compared, closeBy) <= Math.max(2, compared.length / 3)
  const nearest = isSlip ? closeBy : (spellings.find((spelling) => spelling.includes(compared)) ?? closeBy)
  const found = known[spellings.indexOf(nearest)]
  if (isSlip || nearest.includes(compared) || compared.includes(nearest)) return ` Did you mean "${found}"?`
  return known.length <= FEW_CHOICES
    ? ` The choices are: ${known.join(', ')}.`
    : ` Nothing is close; the nearest is "${found}".`
}

/** A message that names the valid choices, and the nearest one where they are too many to show. */
export function unknownChoice(what: string, name: string, choices: string[]): string {
  const unknown = `Unknown ${what} "${shorten(name, LONGEST_ECHO)}".`
  if (choices.length === 0) return `${unknown} There are none yet.`
  const rest = choices.length - MOST_NAMED_CHOICES
  const named = `${unknown} The choices are: ${choices.slice(0, MOST_NAMED_CHOICES).join(', ')}`
  return rest > 0 ? `${named} and ${rest} more.${didYouMean(name, choices)}` : `${named}.`
}
