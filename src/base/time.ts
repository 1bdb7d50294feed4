export const DAY_MS = 86_400_000

export function dayOf(at: number): string {
  return new Date(at).toJSON()?.slice(0, 10) ?? 'unknown'
}

export function inTimeOrder<T extends { at: number }>(items: T[]): T[] {
  return items.toSorted((a, b) => a.at - b.at)
}
