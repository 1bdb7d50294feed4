import { copyOfPlugin, session } from '../tests/support/host.ts'
import { type Sandbox, writeTree } from '../tests/support/sandbox.ts'
import { REQUEST } from './hook-jobs.ts'
import { forgetUsage } from './machine.ts'
import { quantile } from './timing.ts'

const ROUNDS = 10
/** The first prompts of a session share the machine with its start. */
const SETTLING_PROMPTS = 6
const CHAT = ['yes, go ahead', 'rename that variable to something clearer', 'why did you change the second file?']
const REQUESTS = [
  REQUEST,
  'write table driven tests for this Go handler with testify',
  'audit the SEO of our landing page and its meta tags',
  'my MSBuild solution builds slowly, find the bottleneck in the binlog',
  'write a cold email sequence for outbound prospects',
  'add server side caching to our Django REST views',
]
const PROMPTS = [...CHAT, ...CHAT, ...REQUESTS.flatMap((request, at) => [request, CHAT[at % CHAT.length] ?? ''])]

/** Milliseconds from a prompt to its API request in the real binary: without the plugin, and with each runtime. */
export async function timeInHost(box: Sandbox): Promise<{ setup: string; speaking: number; silent: number }[]> {
  const plugin = copyOfPlugin(box)
  const setups = ['no plugin', 'auto', 'scripts'].map((setup) => ({
    setup,
    speaking: [] as number[],
    silent: [] as number[],
  }))
  for (let round = 0; round < ROUNDS; round++)
    for (const { setup, speaking, silent } of setups) {
      writeTree(box.state, { 'skill-graph.json': { runtime: setup === 'scripts' ? setup : 'auto' } })
      forgetUsage(box)
      await box.cli(['refresh'])
      const args = setup === 'no plugin' ? [] : ['--plugin-dir', plugin]
      const { sentAt, requests } = await session(box, { prompts: PROMPTS, args })
      for (let at = SETTLING_PROMPTS; at < PROMPTS.length; at++)
        (REQUESTS.includes(PROMPTS[at] ?? '') ? speaking : silent).push(
          (requests[at]?.at ?? Number.NaN) - (sentAt[at] ?? 0),
        )
    }
  return setups.map(({ setup, speaking, silent }) => ({
    setup,
    speaking: quantile(speaking, 0.5),
    silent: quantile(silent, 0.5),
  }))
}
