import { closest } from 'fastest-levenshtein'

const LONGEST_COMPARED = 200

/** The end of an "unknown name" message: ` Did you mean "x"?`, or nothing where there are no names. */
export function didYouMean(name: string, known: readonly string[]): string {
  if (known.length === 0) return ''
  const withPrefix = known.find((candidate) => candidate.endsWith(`:${name}`))
  return ` Did you mean "${withPrefix ?? closest(name.slice(0, LONGEST_COMPARED), known)}"?`
}
