import { groupBy, sortedBy } from '../../base/collections.ts'
import { ratio, sum } from '../../base/numbers.ts'
import type { LogRecord } from '../../state/log.ts'
import { cohortsOf, type SessionLog } from './cohorts.ts'

type Call = Extract<LogRecord, { type: 'call' }>

interface ToolStats {
  tool: string
  class: Call['class']
  calls: number
  errors: number
  meanMs: number
  tokens: { total: number; mean: number; p50: number; p95: number }
}

interface RoutingToWork {
  routingCalls: number
  workCalls: number
  routingTokens: number
  workTokens: number
  /** Routing calls for each work call, and the same in tokens. Null where there was no work. */
  ratio: number | null
  tokenRatio: number | null
}

/** Tokens are the server's estimates. */
export interface CallStats extends RoutingToWork {
  calls: number
  errors: number
  tools: ToolStats[]
  /** By cohort, or by session for records that have none. */
  groups: (RoutingToWork & { name: string })[]
  /**
   * Compares answers with the files that they were made from. It is negative if the files are smaller, and null with
   * no such call.
   */
  saved: { calls: number; fileTokens: number; tokens: number; savedTokens: number } | null
}

const tokensOf = (calls: Call[]): number => sum(calls.map((call) => call.tokens))
const errorsIn = (calls: Call[]): number => calls.filter((call) => call.error !== undefined).length

export function callStats(logs: SessionLog[]): CallStats {
  const calls = callsIn(logs)
  const groups = cohortsOf(logs).map(({ name, logs: own }) => ({ name, ...routingToWork(callsIn(own)) }))
  const tools = [...groupBy(calls, (call) => call.tool)].map(([tool, own]) => toolStats(tool, own))
  return {
    calls: calls.length,
    errors: errorsIn(calls),
    ...routingToWork(calls),
    tools: sortedBy(tools, ({ tool }) => tool).sort((a, b) => b.calls - a.calls),
    groups: groups.filter((group) => group.routingCalls + group.workCalls > 0),
    saved: savedBy(calls.filter((call) => typeof call.fileTokens === 'number' && call.error === undefined)),
  }
}

function callsIn(logs: SessionLog[]): Call[] {
  return logs
    .flatMap(({ records }) => records.filter((record) => record.type === 'call'))
    .filter(({ tool, tokens, ms }) => typeof tool === 'string' && typeof tokens === 'number' && typeof ms === 'number')
}

function toolStats(tool: string, calls: Call[]): ToolStats {
  const sizes = calls.map((call) => call.tokens).sort((a, b) => a - b)
  const nearestRank = (share: number): number => sizes[Math.ceil(share * sizes.length) - 1] ?? 0
  const total = sum(sizes)
  return {
    tool,
    class: calls[0]?.class ?? 'work',
    calls: calls.length,
    errors: errorsIn(calls),
    meanMs: ratio(sum(calls.map((call) => call.ms)), calls.length) ?? 0,
    tokens: { total, mean: ratio(total, calls.length) ?? 0, p50: nearestRank(0.5), p95: nearestRank(0.95) },
  }
}

function routingToWork(calls: Call[]): RoutingToWork {
  const routing = calls.filter((call) => call.class === 'routing')
  const work = calls.filter((call) => call.class !== 'routing')
  return {
    routingCalls: routing.length,
    workCalls: work.length,
    routingTokens: tokensOf(routing),
    workTokens: tokensOf(work),
    ratio: ratio(routing.length, work.length),
    tokenRatio: ratio(tokensOf(routing), tokensOf(work)),
  }
}

function savedBy(calls: Call[]): CallStats['saved'] {
  if (calls.length === 0) return null
  const fileTokens = sum(calls.map((call) => call.fileTokens ?? 0))
  return { calls: calls.length, fileTokens, tokens: tokensOf(calls), savedTokens: fileTokens - tokensOf(calls) }
}
