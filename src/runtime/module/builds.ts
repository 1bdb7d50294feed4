import { isTooOld } from '../../base/run.ts'
import type { Bridge } from './bridge.ts'
import { bridgeTo } from './bridge.ts'
import type { Engine } from './engine.ts'

/** Refreshes the indexes in a child process where there is a Node, and else inside the module, between events. */

/** The host's longest. */
const REFRESH_TIMEOUT_MS = 600_000
const VERSION_TIMEOUT_MS = 10_000
/** A build's longest step, on a library small enough to be done in the first session's wait, is below this. */
const LONGEST_STEP_MS = 150

/** A turn's events come in bursts, with gaps shorter than this. */
const LULL_MS = 300

const LONGEST_DEAF_MS = 30

export type OwnBuild = (host: Bridge, options: { force: boolean }) => Promise<void>

interface Wait {
  until: number
  over: Promise<void>
  isOver?: boolean
  end(): void
}

let ownBuild: OwnBuild | undefined
let nodeCheck: Promise<boolean> | undefined
/** By their arguments. */
const running = new Map<string, { done: Promise<unknown>; isAskedAgain: boolean }>()
/** A session waits for a build once. Every event that comes meanwhile shares that wait. */
let wait: Wait | undefined
let busyAt = 0
let openedAt = 0
let lull: Promise<void> | undefined
const unanswered = new Set<Promise<unknown>>()

/** The compiler is in a later layer than the hooks, so the module's entry hands it over. */
export function buildWithoutNodeBy(build: OwnBuild): void {
  ownBuild = build
}

/** False also for a Node that is too old, and for a version manager's stub that has none to start. */
export function hasNode($: Engine): Promise<boolean> {
  nodeCheck ??= $.process.run(['node', '--version'], { timeoutMs: VERSION_TIMEOUT_MS }).then(
    ({ exitCode, stdout }) => exitCode === 0 && !isTooOld(stdout),
    () => false,
  )
  return nodeCheck
}

export async function startRefresh($: Engine, args: string[], waitMs: number): Promise<void> {
  const name = args.join(' ')
  const job = running.get(name) ?? { done: Promise.resolve(), isAskedAgain: false }
  // A refresh that is under way may have passed the file whose change is the reason for this one.
  if (running.has(name)) job.isAskedAgain ||= waitMs === 0
  else {
    running.set(name, job)
    job.done = refreshed($, args)
      .catch(() => undefined)
      .then(() => {
        running.delete(name)
        if (job.isAskedAgain) startRefresh($, args, 0)
      })
  }
  if (waitMs === 0) return
  wait ??= waitFor(Promise.race([job.done, $.clock.sleep(waitMs)]), waitMs)
  await wait.over
}

function waitFor(ended: Promise<unknown>, longestMs: number): Wait {
  const own: Wait = { until: Date.now() + longestMs, over: Promise.resolve(), end: () => undefined }
  own.over = new Promise((resolve) => {
    own.end = () => {
      own.isOver = true
      resolve()
    }
  })
  ended.then(own.end, own.end)
  return own
}

async function refreshed($: Engine, args: string[]): Promise<unknown> {
  return (await hasNode($))
    ? $.process.run(['node', `${$.plugin.root}/dist/cli.cjs`, ...args], { timeoutMs: REFRESH_TIMEOUT_MS })
    : ownBuild?.(await bridgeTo($, () => giveWay($)), { force: args.includes('--force') })
}

/** Events queue up behind computing, and come in during a round trip to the host. */
export async function letEventsIn($: Engine): Promise<void> {
  if (Date.now() - openedAt < LONGEST_DEAF_MS) return
  openedAt = Date.now()
  await $.clock.now()
}

/** Marks an event that somebody is waiting for. */
export function urgently<T>(answer: Promise<T>): Promise<T> {
  const settled = answer
    .catch(() => undefined)
    .finally(() => {
      unanswered.delete(settled)
      busyAt = Date.now()
    })
  unanswered.add(settled)
  return answer
}

/**
 * All plugins' modules share one thread, so a build takes its next step only in a lull between events. It hurries on
 * while the first session waits for it, and ends that wait early where the step would overrun it.
 */
function giveWay($: Engine): Promise<void> {
  lull ??= nextLull($).finally(() => {
    lull = undefined
  })
  return lull
}

async function nextLull($: Engine): Promise<void> {
  await letEventsIn($)
  if (wait && !wait.isOver) {
    if (Date.now() + LONGEST_STEP_MS < wait.until) return
    wait.end()
    busyAt = Date.now()
  }
  while (unanswered.size > 0 || Date.now() - busyAt < LULL_MS) {
    await Promise.all(unanswered)
    await $.clock.sleep(LULL_MS)
  }
}
