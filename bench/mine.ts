/** Times `mine` on generated transcripts, and the commands that read the logs on many of them. */

import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { MEGABYTE } from '../src/base/files.ts'
import { sum } from '../src/base/numbers.ts'
import { session } from '../tests/support/host.ts'
import { CLI, type Sandbox, skillFile, writeTree } from '../tests/support/sandbox.ts'
import { start, told, used, writeLog } from '../tests/usage/fixtures.ts'
import { machineWith, SHARED_LIBRARY } from './machine.ts'
import { type Job, peakMb, timeAgainst } from './timing.ts'

const { values: options } = parseArgs({
  options: {
    library: { type: 'string', default: SHARED_LIBRARY },
    megabytes: { type: 'string', default: '1024' },
    logs: { type: 'string', default: '2000' },
  },
})
const UUID = /[0-9a-f]{8}(?=(?:-[0-9a-f]{4}){3}-)/g
/** One long session takes this share of the data, so that memory is seen not to follow a file's size. */
const LONG_SESSION_SHARE = 0.2
const RECORDED_SKILL = 'recorded-skill'
const TURNS_IN_A_SESSION = 100

const nodeJob = (box: Sandbox, ...args: string[]): Job => ({
  argv: [process.execPath, ...args],
  cwd: box.project,
  env: box.env,
})

/** One turn as the real host writes it, without its request dumps, whose long lines are the cheapest to read. */
async function recordedTurn(box: Sandbox): Promise<string> {
  writeTree(box.config, { [`skills/${RECORDED_SKILL}/SKILL.md`]: skillFile('Does the work.') })
  const script = [
    { name: 'Skill', input: { skill: RECORDED_SKILL } },
    { name: 'Bash', input: { command: 'echo "é — ✓"; seq 1 300' } },
  ]
  await session(box, { prompts: ['Go on with the work — carefully'], script })
  const folder = join(box.config, 'projects')
  const [name = ''] = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((one) => one.endsWith('.jsonl'))
  const lines = readFileSync(join(folder, name), 'utf8').split('\n')
  return lines.filter((line) => !/"type":"(?:api-request[\w-]*|attachment)"/.test(line)).join('\n')
}

async function timeMining(box: Sandbox, skills: string[]): Promise<void> {
  const turn = await recordedTurn(box)
  const turns = Math.ceil((Number(options.megabytes) * MEGABYTE) / Buffer.byteLength(turn))
  for (let made = 0; made < turns; ) {
    const count = Math.min(turns - made, made === 0 ? Math.ceil(turns * LONG_SESSION_SHARE) : TURNS_IN_A_SESSION)
    const copies = Array.from({ length: count }, () => {
      const skill = skills[made++ % skills.length] ?? RECORDED_SKILL
      return Buffer.from(turn.replace(UUID, made.toString(16).padStart(8, '0')).replaceAll(RECORDED_SKILL, skill))
    })
    writeTree(box.config, { [`projects/-project-${made % 7}/${randomUUID()}.jsonl`]: Buffer.concat(copies) })
  }
  for (const name of ['first run', 'nothing new']) {
    const startedAt = performance.now()
    const memory = peakMb(nodeJob(box, CLI, 'mine'))
    console.log(`mine, ${name}: ${((performance.now() - startedAt) / 1000).toFixed(2)} s, ${memory.toFixed()} MB`)
  }
  const { entries }: { entries: { uses: number }[] } = await box.json(['mine'])
  console.log(`${sum(entries.map(({ uses }) => uses))} uses counted of ${turns + 1} written`)
}

async function timeLogs(box: Sandbox, skills: string[]): Promise<void> {
  const count = Number(options.logs)
  const log = (at: number): string => {
    const [first = '', second = '', third = ''] = skills.slice((at * 7) % (skills.length - 3))
    const events = [start(), told(first), used(first), used(second), told(third), used(second)]
    writeLog(box, randomUUID(), events, { daysAgo: (at % count) / (count / 80) })
    return ''
  }
  for (let at = 0; at < count; at++) log(at)
  await box.cli(['refresh'])
  writeTree(box.root, { 'empty.cjs': '' })
  const jobs: Record<string, Job> = {
    'refresh, nothing new': nodeJob(box, CLI, 'refresh'),
    'refresh, one new log': { ...nodeJob(box, CLI, 'refresh'), input: () => log(0) },
    stats: nodeJob(box, CLI, 'stats'),
  }
  for (const [name, job] of Object.entries(jobs)) {
    const { median, ratio } = timeAgainst(nodeJob(box, join(box.root, 'empty.cjs')), job, 15)
    console.log(`${name}, ${count} logs: ${median.toFixed()} ms, ${ratio.toFixed(1)} times an empty script`)
  }
}

for (const time of [timeLogs, timeMining]) {
  const box = machineWith(options.library)
  try {
    const nodes: { key: string; access: string }[] = await box.json(['list', '--kind', 'skill'])
    await box.cli(['refresh'])
    await time(
      box,
      nodes.filter(({ access }) => access === 'model').map(({ key }) => key),
    )
  } finally {
    box.remove()
  }
}
