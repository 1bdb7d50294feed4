import { randomUUID } from 'node:crypto'
import hooksJson from '../hooks/hooks.json'
import * as event from '../tests/support/payloads.ts'
import { REPO, type Sandbox } from '../tests/support/sandbox.ts'
import type { Job } from './timing.ts'

const KILOBYTE = 1024
export const REQUEST = 'set up a referral program so that our customers get a reward for inviting friends'

/** Varied lines, as in a pasted log, so that no cache makes light of them. */
function pasted(bytes: number): string {
  const words = 'worker queue retry socket handler session cache payload upstream token render batch'.split(' ')
  const line = (at: number): string =>
    `2027-01-02T10:${at % 60} INFO ${words[at % 12]}.${words[(at * 5) % 11]} finished job ${at} in ${(at * 37) % 900} ms\n`
  return Array.from({ length: Math.ceil(bytes / 50) }, (_, at) => line(at))
    .join('')
    .slice(0, bytes)
}

function commandLineOf(bundle: string): string {
  const commands = Object.values(hooksJson.hooks).flatMap((groups) =>
    groups.flatMap(({ hooks }) => hooks.map(({ command }) => command)),
  )
  return commands.find((command) => command.includes(bundle)) ?? ''
}

/** Runs a hook as hooks.json does, in a new session each time, and insists that it speaks. */
export function hookJob(box: Sandbox, hook: string, payload: object, { project = box.project, env = {} } = {}): Job {
  return {
    argv: ['/bin/sh', '-c', commandLineOf(`${hook}.cjs`)],
    cwd: project,
    env: { ...box.env, ...env, CLAUDE_PLUGIN_ROOT: REPO, CLAUDE_PROJECT_DIR: project },
    input: () => JSON.stringify({ ...payload, session_id: randomUUID(), cwd: project }),
    isRight: (stdout) => stdout.includes('[skill-graph]'),
  }
}

/** `skill` is one that has a successor. */
export function hookJobs(box: Sandbox, skill: string): Record<string, Job> {
  const prompt = (bytes: number): Job => hookJob(box, 'prompt-submit', event.prompt(`${REQUEST}\n\n${pasted(bytes)}`))
  const failure = (bytes: number): Job =>
    hookJob(box, 'tool-failure', event.failedCommand('cargo build', `${pasted(bytes)}\n${event.RUST_ERROR}`))
  return {
    'session-start': hookJob(box, 'session-start', event.sessionStart()),
    'prompt-submit': prompt(0),
    'prompt-submit, 6 KB': prompt(6 * KILOBYTE),
    'prompt-submit, 1 MB': prompt(KILOBYTE * KILOBYTE),
    'post-skill': hookJob(box, 'post-skill', event.skillCall(skill)),
    'tool-failure': failure(0),
    'tool-failure, 6 KB': failure(6 * KILOBYTE),
    'tool-failure, 1 MB': failure(KILOBYTE * KILOBYTE),
  }
}
