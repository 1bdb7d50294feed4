/** Times MCP calls from the SDK's client to the built server, and how soon the prompt hook names a new runbook. */
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { newRunbook } from '../src/features/runbooks/format.ts'
import { skillsWith } from '../tests/contracts/fixtures.ts'
import { connect } from '../tests/support/mcp-client.ts'
import { prompt } from '../tests/support/payloads.ts'
import { type Sandbox, writeTree } from '../tests/support/sandbox.ts'
import { machineWith, SHARED_CORPUS, SHARED_LIBRARY } from './machine.ts'
import { quantile } from './timing.ts'

const { values: options } = parseArgs({
  options: {
    library: { type: 'string', multiple: true, default: [SHARED_LIBRARY, SHARED_CORPUS] },
    runs: { type: 'string', default: '200' },
  },
})
/** Chains of this length that cross each other, and runbooks. Each further library gets ten times as many. */
const STAGES = 10
const LANES = 6
const RUNBOOKS = 20
const QUERIES = [
  'write table driven tests in go',
  'set up a referral program',
  'why is this database query slow',
  'review my pull request for security problems',
]
const NEW_RUNBOOKS = ['walrus', 'quokka', 'narwhal', 'pangolin', 'axolotl']

function plant(box: Sandbox, lanes: number, runbooks: number): void {
  const contracts: Record<string, object> = {}
  for (let lane = 0; lane < lanes; lane++)
    for (let stage = 0; stage < STAGES; stage++)
      contracts[`step-${lane}-${stage}`] = {
        version: '1.2.0',
        input: [`type-${lane}-${stage}`],
        output: [`type-${lane}-${stage + 1}`, `type-${(lane * 7 + 1) % lanes}-${stage + 1}`],
        dependencies: stage > 0 ? { [`step-${lane}-${stage - 1}`]: '^1.0.0' } : {},
        parameters: { region: 'us' },
      }
  writeTree(box.project, skillsWith(contracts))
  for (let at = 0; at < runbooks; at++) {
    const content = {
      title: `Service ${at}`,
      description: `Restart service ${at}.`,
      steps: ['Drain', 'Restart'],
      files: [`services/${at}/**`],
    }
    const links = { references: [`docs/${at}.md`] }
    writeTree(box.project, {
      [`.claude/skills/service-${at}/SKILL.md`]: newRunbook(`service-${at}`, { ...content, links }),
    })
  }
  writeTree(box.state, { 'skill-graph.json': { trustedRoots: [options.library] } })
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

function report(name: string, samples: number[]): void {
  const figures = [samples[0] ?? 0, quantile(samples, 0.5), quantile(samples, 0.95)]
  console.log(`| ${name} | ${figures.map((ms) => ms.toFixed(1)).join(' | ')} |`)
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Times in ms.`)
for (const [at, library] of options.library.entries()) {
  const box = machineWith(library)
  const [lanes, runbooks] = [LANES * 10 ** at, RUNBOOKS * 10 ** at]
  plant(box, lanes, runbooks)
  const { entries } = await box.json(['refresh'])
  const server = await connect(box)
  try {
    const step = (run: number, stage: number): string => `step-${run % lanes}-${stage}`
    const inputs: Record<string, (run: number) => object> = {
      list_skills: () => ({ lifecycle: 'active' }),
      skills_search: (run) => ({ query: QUERIES[run % QUERIES.length] }),
      skills_recall: (run) => ({ query: QUERIES[run % QUERIES.length] }),
      skills_get: (run) => ({ id: `service-${run % runbooks}` }),
      skills_list: (run) => ({ file: `services/${run % runbooks}/main.go` }),
      get_contract: (run) => ({ id: step(run, 5) }),
      get_preferences: (run) => ({ id: step(run, 5) }),
      get_skill_instructions: (run) => ({ id: step(run, 5) }),
      route_task: (run) => ({ output: `type-${run % lanes}-${STAGES}` }),
      validate_chain: (run) => ({ chain: Array.from({ length: STAGES }, (_, stage) => step(run, stage)) }),
      traverse_dependencies: (run) => ({ id: step(run, STAGES - 1) }),
      impact_analysis: (run) => ({ id: step(run, 0) }),
      run_query: (run) => ({ name: 'what-depends-on', subject: step(run, 0) }),
    }
    console.log(`\n${entries} entries\n\n| Call | First | Median | p95 |\n|---|--:|--:|--:|`)
    for (const [tool, inputFor] of Object.entries(inputs)) {
      const samples: number[] = []
      for (let run = 0; run < Number(options.runs); run++)
        samples.push(await timed(() => server.call(tool, inputFor(run))))
      report(tool, samples)
    }

    const routable = async (name: string, create: (title: string) => Promise<unknown>): Promise<void> => {
      const title = `Recalibrate the ${name} telemetry beacon`
      await create(title)
      const { id } = await box.hook('prompt-submit', prompt(title.toLowerCase(), { session_id: name }))
      if (!id?.includes(name)) throw new Error(`The hook named ${id} for the new runbook "${title}".`)
    }
    const fronts = {
      skills_create: (title: string) => server.call('skills_create', { title, description: title }),
      'runbook create': (title: string) => box.json(['runbook', 'create', title, '--description', title]),
    }
    for (const [at, [front, create]] of Object.entries(fronts).entries()) {
      const samples: number[] = []
      for (const name of NEW_RUNBOOKS) samples.push(await timed(() => routable(name + 'xy'[at], create)))
      report(`${front}, until the hook has named it`, samples)
    }
  } finally {
    await server.close()
    box.remove()
  }
}
