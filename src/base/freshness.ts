import { stampAt } from './read.ts'
import type { Stamped } from './stamp.ts'

export function stamped(paths: string[]): Stamped[] {
  return paths.map((path) => [path, stampAt(path)])
}

export function stampsHold(stamps: Stamped[]): boolean {
  return stamps.every(([path, stamp]) => stampAt(path) === stamp)
}
