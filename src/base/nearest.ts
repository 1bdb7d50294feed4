import { closest } from 'fastest-levenshtein'

const LONGEST_COMPARED = 200

/** The end of an "unknown name" message: ` Did you mean "x"?`, or nothing where there are no names. */
export function didYouMean(name: string, known: readonly string[]): string {
  if (known.length === 0) return ''
  // People leave the plugin prefix out, so a bare name is compared with bare names.
  const spellings = name.includes(':') ? known : known.map((candidate) => candidate.slice(candidate.indexOf(':') + 1))
  return ` Did you mean "${known[spellings.indexOf(closest(name.slice(0, LONGEST_COMPARED), spellings))]}"?`
}
