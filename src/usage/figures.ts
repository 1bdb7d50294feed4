export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

/** To three decimals. Null where there is nothing to divide by, so that "no data" never reads as zero. */
export function ratio(part: number, whole: number): number | null {
  return whole > 0 ? Math.round((part / whole) * 1000) / 1000 : null
}

export function dayOf(at: number): string {
  return new Date(at).toJSON()?.slice(0, 10) ?? 'unknown'
}
