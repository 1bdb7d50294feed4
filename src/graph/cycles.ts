import type { Problem } from '../entry/entry.ts'
import type { Edge, EdgeType } from './map.ts'

/** Edge types that must not loop, by the order they share. Two entries that retire each other would both go silent. */
const ORDERS: Partial<Record<EdgeType, string>> = {
  extends: 'extends',
  'depends-on': 'depends-on',
  supersedes: 'retires',
  replaces: 'retires',
}

/** Drops each edge that would close a cycle, so put the most trusted first. Only declared ones are reported. */
export function withoutCycles(edges: Edge[]): { edges: Edge[]; problems: Problem[] } {
  const targets = new Map<string, string[]>()
  const problems: Problem[] = []
  const kept = edges.filter((edge) => {
    const order = ORDERS[edge.type]
    if (!order) return true
    const next = (key: string): string[] => targets.get(`${order} ${key}`) ?? []
    const way = wayBetween(edge.to, edge.from, next)
    if (!way) targets.set(`${order} ${edge.from}`, [...next(edge.from), edge.to])
    else if (edge.origin === 'declared') {
      const message = `"${edge.type}" makes a cycle: ${[edge.from, ...way].join(' -> ')}. Remove one of these declarations.`
      problems.push({ rule: 'cycle', severity: 'error', path: edge.file, line: edge.line, message })
    }
    return !way
  })
  return { edges: kept, problems }
}

function wayBetween(start: string, goal: string, next: (key: string) => string[]): string[] | undefined {
  const cameFrom = new Map<string, string | undefined>([[start, undefined]])
  for (const key of cameFrom.keys()) {
    if (key === goal) {
      const way: string[] = []
      for (let step: string | undefined = key; step !== undefined; step = cameFrom.get(step)) way.unshift(step)
      return way
    }
    for (const target of next(key)) if (!cameFrom.has(target)) cameFrom.set(target, key)
  }
  return undefined
}
