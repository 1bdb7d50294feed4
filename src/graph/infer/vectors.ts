/** How much each term counts in one text. */
export type Bag = Map<string, number>

/** Term weights of length 1, heaviest first. */
export type Vector = Map<string, number>

/**
 * TF-IDF, cut to the `most` heaviest terms.
 * Smoothed, so that a term still counts where a library has only two entries and both use it.
 */
export function weigher(bags: Bag[], most = Number.POSITIVE_INFINITY): (bag: Bag) => Vector {
  const holders = new Map<string, number>()
  for (const bag of bags) for (const term of bag.keys()) holders.set(term, (holders.get(term) ?? 0) + 1)
  return (bag) => {
    const weights: [string, number][] = []
    bag.forEach((count, term) => {
      weights.push([term, count * Math.log(1 + bags.length / (1 + (holders.get(term) ?? 0)))])
    })
    const heaviest = weights.sort((a, b) => b[1] - a[1]).slice(0, most)
    const length = Math.sqrt(heaviest.reduce((sum, pair) => sum + pair[1] ** 2, 0))
    for (const pair of heaviest) pair[1] /= length
    return new Map(heaviest)
  }
}

export function cosine(a: Vector, b: Vector): number {
  let sum = 0
  a.forEach((weight, term) => {
    sum += weight * (b.get(term) ?? 0)
  })
  return sum
}

/** The terms that add most to `cosine`. */
export function sharedTerms(a: Vector, b: Vector, most: number): string[] {
  return [...a]
    .map(([term, weight]) => ({ term, part: weight * (b.get(term) ?? 0) }))
    .filter(({ part }) => part > 0)
    .sort((x, y) => y.part - x.part)
    .slice(0, most)
    .map(({ term }) => term)
}
