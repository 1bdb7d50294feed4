import { spawnSync } from 'node:child_process'

export interface Job {
  argv: string[]
  cwd: string
  env: Record<string, string>
  /** Made anew for each run. */
  input?(): string
  /** Whether the job did what is being timed: a hook that went silent must not pass for a fast one. */
  isRight?(stdout: string): boolean
}

export interface Timing {
  median: number
  p95: number
  /** Of the median, to that of the baseline, whose runs alternate with the job's. */
  ratio: number
  baseline: number
  peakMb: number
}

const WARM_UP_RUNS = 2

export function quantile(samples: number[], share: number): number {
  return (
    samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))] ?? Number.NaN
  )
}

function runOnce(job: Job, prefix: string[] = []): { ms: number; stderr: string } {
  const [command = '', ...args] = [...prefix, ...job.argv]
  const input = Buffer.from(job.input?.() ?? '')
  const start = performance.now()
  const { stdout, stderr, status } = spawnSync(command, args, { cwd: job.cwd, env: job.env, input, maxBuffer: 2 ** 30 })
  const ms = performance.now() - start
  if (status === null || status > 1 || job.isRight?.(String(stdout)) === false)
    throw new Error(`Wrong result from ${job.argv.join(' ')}: ${stdout.subarray(0, 300)}${stderr}`)
  return { ms, stderr: String(stderr) }
}

/** Needs GNU time. */
export function peakMb(job: Job): number {
  return Number(runOnce(job, ['time', '-f', '%M']).stderr.trim().split('\n').at(-1)) / 1024
}

export function timeAgainst(baseline: Job, job: Job, runs: number): Timing {
  const warmUp = runs > WARM_UP_RUNS * 2 ? WARM_UP_RUNS : 0
  const pairs = Array.from({ length: warmUp + runs }, () => [runOnce(baseline).ms, runOnce(job).ms]).slice(warmUp)
  const column = (at: number): number[] => pairs.map((pair) => pair[at] ?? 0)
  const median = quantile(column(1), 0.5)
  const floor = quantile(column(0), 0.5)
  return { median, p95: quantile(column(1), 0.95), ratio: median / floor, baseline: floor, peakMb: peakMb(job) }
}
