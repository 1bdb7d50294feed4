import { parseFields } from '../base/values.ts'
import type { Place } from '../claude/place.ts'
import { usageFolder } from './files.ts'

/** Maps the key of each entry that keeps being ignored to the time, in ms, until which it is not suggested. */
export const quietFile = (place: Place): string => `${usageFolder(place)}/quiet.json`

export function quietUntil(quietText: string | undefined, key: string, now: number): number | undefined {
  const until = parseFields(quietText)[key]
  return typeof until === 'number' && until > now ? until : undefined
}
