/** Times the hooks and the CLI as whole processes, each run next to one of an empty Node script. */
import { appendFileSync, readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { parseArgs } from 'node:util'
import type { GraphMap } from '../src/graph/map.ts'
import { sessionStart } from '../tests/support/payloads.ts'
import { CLI, EXAMPLE_LIBRARY, REPO, type Sandbox, writeTree } from '../tests/support/sandbox.ts'
import { hookJob, hookJobs, REQUEST } from './hook-jobs.ts'
import { timeInHost } from './in-host.ts'
import { forgetUsage, machineWith, plantMonorepo, SHARED_CORPUS, SHARED_LIBRARY } from './machine.ts'
import { type Job, peakMb, timeAgainst } from './timing.ts'

const { values: options } = parseArgs({
  options: {
    library: { type: 'string', multiple: true, default: [SHARED_LIBRARY, SHARED_CORPUS] },
    parts: { type: 'string', default: 'hooks,extremes,cli,host' },
    runs: { type: 'string', default: '60' },
  },
})
const RUNS = Number(options.runs)
/** Commands that read every skill take seconds on the larger libraries. */
const SLOW_RUNS = 3
const wants = (part: string): boolean => options.parts.split(',').includes(part)

function report(box: Sandbox, name: string, job: Job, runs = RUNS): void {
  const { median, p95, ratio, baseline, peakMb: memory } = timeAgainst(emptyJob(box), job, runs)
  // Left there, the logs would teach the next refresh that these suggestions keep being ignored.
  forgetUsage(box)
  const figures = [median.toFixed(1), p95.toFixed(1), baseline.toFixed(1), ratio.toFixed(2), memory.toFixed(0)]
  console.log(`| ${name} | ${figures.join(' | ')} |`)
}

const nodeJob = (box: Sandbox, args: string[]): Job => ({
  argv: [process.execPath, ...args],
  cwd: box.project,
  env: box.env,
})
const emptyJob = (box: Sandbox): Job => nodeJob(box, [join(box.root, 'empty.cjs')])

async function timeCommands(box: Sandbox, skill: string, isSmallest: boolean): Promise<void> {
  const edited: string = (await box.json(['show', skill])).path
  const time = (args: string[], runs: number): void =>
    report(box, args.filter((arg) => !/[ /]/.test(arg)).join(' '), nodeJob(box, [CLI, ...args]), runs)
  time(['refresh', '--force'], SLOW_RUNS)
  const edit = (): string => {
    appendFileSync(edited, '\nOne more line.\n')
    return ''
  }
  report(box, 'refresh, one skill edited', { ...nodeJob(box, [CLI, 'refresh']), input: edit }, SLOW_RUNS * 3)
  for (const args of [['refresh'], ['route', REQUEST], ['search', 'referral program'], ['list']])
    time(args, Math.ceil(RUNS / 3))
  if (!isSmallest) return
  const market = join(box.root, 'market')
  writeTree(market, { 'README.md': '<!-- skill-graph:start skills -->\n<!-- skill-graph:end -->\n' })
  const others = [
    ['show', skill],
    ['doctor'],
    ['query', 'what-remediates', 'build-failure'],
    ['gate', join(EXAMPLE_LIBRARY, 'growth/skills/referral-program')],
    ['build', market],
    ['render', '--library', market],
    ['audit', market],
    ['eval', join(REPO, 'scripts/training/data/library-prompts.jsonl')],
    ['mute'],
    ['mine'],
    ['usage', 'cohorts'],
    ['view'],
    ['export'],
    ['drift'],
    ['stats'],
    ['runbook', 'list'],
    ['contract', 'list'],
    ['--help'],
  ]
  for (const args of others) time(args, SLOW_RUNS)
}

async function timeExtremes(box: Sandbox, jobs: Record<string, Job>): Promise<void> {
  const shell = ['/bin/sh', '-c', 'node "$0"; exit 0', ...emptyJob(box).argv.slice(1)]
  report(box, 'empty script, started by a shell', { ...emptyJob(box), argv: shell })

  const project = join(box.home, 'monorepo')
  plantMonorepo(project)
  await box.cli(['refresh'], { cwd: project })
  report(box, 'session-start, 100,000 files', hookJob(box, 'session-start', sessionStart(), { project }))

  writeTree(box.root, { 'certificates.pem': rootCertificates.join('\n') })
  for (const [name, job] of Object.entries({ 'empty script': emptyJob(box), 'prompt-submit': jobs['prompt-submit'] }))
    if (job)
      report(box, `${name}, extra CA certificates`, {
        ...job,
        env: { ...job.env, NODE_EXTRA_CA_CERTS: join(box.root, 'certificates.pem') },
      })
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Times in ms.`)
for (const library of options.library) {
  const box = machineWith(library)
  const isFirst = library === options.library[0]
  try {
    writeTree(box.root, { 'empty.cjs': '' })
    const { entries, map } = await box.json(['refresh'])
    const { edges }: GraphMap = JSON.parse(readFileSync(map, 'utf8'))
    const skill = edges.find(({ type, from }) => type === 'precedes' && !from.startsWith('agent/'))?.from ?? ''
    const jobs = hookJobs(box, skill)
    console.log(`\n${entries} entries; the empty script peaks at ${peakMb(emptyJob(box)).toFixed(0)} MB\n`)
    console.log('| What | Median | p95 | Empty script | Ratio | Peak MB |\n|---|--:|--:|--:|--:|--:|')
    if (wants('hooks')) for (const [name, job] of Object.entries(jobs)) report(box, name, job)
    if (wants('extremes') && isFirst) await timeExtremes(box, jobs)
    if (wants('cli')) await timeCommands(box, skill, isFirst)
    if (wants('host') && isFirst) {
      console.log('\n| Prompt to API request | Requests for a skill | Chat |\n|---|--:|--:|')
      for (const { setup, speaking, silent } of await timeInHost(box))
        console.log(`| ${setup} | ${speaking.toFixed(1)} | ${silent.toFixed(1)} |`)
    }
  } finally {
    box.remove()
  }
}
