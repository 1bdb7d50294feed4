import type { Place } from '../../claude/place.ts'
import { usageFolder } from '../../state/files.ts'

/** What our own logs say, by session. */
export const loggedFile = (place: Place): string => `${usageFolder(place)}/logged.json`
/** What the transcripts say, by session. */
export const minedFile = (place: Place): string => `${usageFolder(place)}/mined.json`
/** What the last upkeep looked at. */
export const upkeepFile = (place: Place): string => `${usageFolder(place)}/upkeep.json`
export const archiveFolder = (place: Place): string => `${usageFolder(place)}/archive`
/** Outside the usage folder, so that it can be held while that is erased. */
export const usageLockFile = (place: Place): string => `${place.state}/usage.lock`
