/** The four hooks on the benchmark library with no configuration; exits 1 on a miss: tsx bench/acceptance.ts [library] */
import * as event from '../tests/support/payloads.ts'
import { REQUEST } from './hook-jobs.ts'
import { machineWith, SHARED_LIBRARY } from './machine.ts'

const CHECKS: [hook: string, payload: object, expected: RegExp][] = [
  ['session-start', event.sessionStart(), /django/],
  ['prompt-submit', event.prompt(REQUEST), /^marketing-skills:referrals$/],
  ['post-skill', event.skillCall('superpowers:brainstorming'), /^superpowers:writing-plans$/],
  ['tool-failure', event.cargoFailure(), /rust-build/],
]

const box = machineWith(process.argv[2] ?? SHARED_LIBRARY)
for (const [hook, payload, expected] of CHECKS) {
  const { id = '', context = '(silence)' } = await box.hook(hook, payload)
  if (!expected.test(id)) process.exitCode = 1
  console.log(`${expected.test(id) ? 'ok  ' : 'MISS'} ${hook}: ${context}`)
}
box.remove()
