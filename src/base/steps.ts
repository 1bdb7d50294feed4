/** A long computation that yields wherever it can be paused. */
export type Steps<T> = Generator<void, T>

const SLICE_MS = 50

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** Calls `giveWay` before each slice of the work, on a platform that has one. */
export async function paced<T>(steps: Steps<T>, giveWay?: () => Promise<void>): Promise<T> {
  if (!giveWay) return atOnce(steps)
  for (;;) {
    await giveWay()
    for (const until = Date.now() + SLICE_MS; Date.now() < until; ) {
      const step = steps.next()
      if (step.done) return step.value
    }
  }
}

const BATCH_SIZE = 1000

/** For `work` that treats each item by itself. */
export function* inBatches<Item, Result>(items: Item[], work: (batch: Item[]) => Result[]): Steps<Result[]> {
  const results: Result[][] = []
  for (let at = 0; at < items.length; at += BATCH_SIZE) {
    results.push(work(items.slice(at, at + BATCH_SIZE)))
    yield
  }
  return results.flat()
}
