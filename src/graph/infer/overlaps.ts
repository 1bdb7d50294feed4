import { sortedBy } from '../../base/collections.ts'
import { rounded } from '../../base/numbers.ts'
import type { Entry } from '../../entry/entry.ts'
import { type Job, jobLikeness, jobsOf, sharedWords } from '../../entry/likeness.ts'
import type { Catalog } from '../catalog.ts'
import { withFoundations } from '../catalog.ts'
import type { Edge } from '../map.ts'
import { stackLookup } from './tags.ts'

const LEAST_LIKENESS = 0.35
/** Two entries are compared only if they share one of their heaviest terms, */
const LEADING_TERMS = 4
/** and stand this close when that term's entries are sorted by its weight. So the work per entry is bounded. */
const WINDOW = 12
const MOST_EDGES = 5

interface JobPair {
  a: Job
  b: Job
  weight: number
}

function alikePairs(jobs: Job[]): JobPair[] {
  const holders = new Map<string, { job: Job; at: number; weight: number }[]>()
  jobs.forEach((job, at) => {
    for (const [term, weight] of [...job.vector].slice(0, LEADING_TERMS)) {
      const list = holders.get(term) ?? []
      if (list.push({ job, at, weight }) === 1) holders.set(term, list)
    }
  })
  const compared = new Set<number>()
  const pairs: JobPair[] = []
  for (const list of holders.values())
    list
      .sort((x, y) => y.weight - x.weight)
      .forEach((one, place) => {
        for (const other of list.slice(place + 1, place + 1 + WINDOW)) {
          const [first, second] = one.at < other.at ? [one, other] : [other, one]
          const identity = first.at * jobs.length + second.at
          if (compared.has(identity)) continue
          compared.add(identity)
          const weight = rounded(jobLikeness(first.job, second.job))
          if (weight >= LEAST_LIKENESS) pairs.push({ a: first.job, b: second.job, weight })
        }
      })
  return pairs
}

/** One `overlaps-with` edge for each pair whose names and descriptions ask for the same requests, strongest first. */
export function inferOverlaps(entries: Entry[], tags: Edge[], catalog: Catalog): Edge[] {
  const written = sortedBy(
    entries.filter(({ path }) => path),
    ({ key }) => key,
  )
  const stacksOf = stackLookup(tags)
  const jobs = jobsOf(written.map((entry) => ({ entry, stacks: withFoundations(stacksOf(entry.key), catalog) })))
  const degrees = new Map<Job, number>()
  const degreeOf = (job: Job): number => degrees.get(job) ?? 0
  return alikePairs(jobs)
    .sort((x, y) => y.weight - x.weight)
    .flatMap(({ a, b, weight }): Edge[] => {
      if (Math.max(degreeOf(a), degreeOf(b)) >= MOST_EDGES) return []
      for (const job of [a, b]) degrees.set(job, degreeOf(job) + 1)
      const { key: from, path: file } = a.entry
      const evidence = sharedWords(a, b).join(', ')
      return [{ type: 'overlaps-with', from, to: b.entry.key, origin: 'inferred', file, evidence, weight }]
    })
}
