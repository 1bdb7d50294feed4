import type { Place } from '../state/place.ts'

export async function upkeep(_place: Place): Promise<void> {}
