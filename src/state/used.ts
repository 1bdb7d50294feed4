import { listOf, parseFields } from '../base/values.ts'
import type { Place } from '../claude/place.ts'
import { usageFolder } from './files.ts'

/** Holds the keys of the most used entries, so that the listing can describe them without reading every use. */
export const usedFile = (place: Place): string => `${usageFolder(place)}/used.json`

export const usedText = (keys: string[]): string => JSON.stringify({ used: keys })

export function usedIn(text: string | undefined): string[] {
  return listOf(parseFields(text).used)
}
