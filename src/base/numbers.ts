export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

/** Two decimals are enough to rank by, and the same on every machine. */
export function rounded(value: number, decimals = 2): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals
}

/** To three decimals. Null where there is nothing to divide by, so that "no data" never reads as zero. */
export function ratio(part: number, whole: number): number | null {
  return whole > 0 ? rounded(part / whole, 3) : null
}

/** A whole number with commas between its thousands. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')

export const NO_FIGURE = '-'

export function percent(rate: number | null, decimals = 0): string {
  return rate === null ? NO_FIGURE : `${(rate * 100).toFixed(decimals)}%`
}
