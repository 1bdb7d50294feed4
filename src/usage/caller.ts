import type { Place } from '../state/place.ts'

/** The part of an operation's context that this folder needs. */
export interface Caller {
  place: Place
  progress(message: string): void
  command(...args: string[]): string
}
