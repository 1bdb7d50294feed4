export type Features = Record<string, number>

/**
 * A softmax over the shortlisted entries and silence, each with a linear score.
 * The weights are by feature name; scripts/train.ts fits them.
 */
export interface RankerModel {
  entry: Features
  silence: Features
}

export function weighed(features: Features, weights: Features): number {
  let sum = 0
  for (const name in weights) sum += (weights[name] ?? 0) * (features[name] ?? 0)
  return sum
}

export function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - highest))
  const total = odds.reduce((sum, value) => sum + value, 0)
  return odds.map((value) => value / total)
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit))
}
