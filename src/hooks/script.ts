import { readFileSync, writeSync } from 'node:fs'
import { MEGABYTE } from '../base/read.ts'
import { parseJson } from '../base/values.ts'
import { HookError } from './event.ts'
import type { Moment } from './moment.ts'
import { nodePlatform } from './node-platform.ts'
import { type Answer, runHook } from './runner.ts'

const LARGEST_PAYLOAD = 16 * MEGABYTE
// File descriptors, because the streams `process.stdin` and `process.stdout` take 10 ms to set up.
const STDIN = 0
const STDOUT = 1

/** Runs one moment as a command hook, and tells whether it spoke. */
export async function runScript(moment: Moment): Promise<boolean> {
  const answer = await runHook(moment, readPayload, nodePlatform)
  if (answer) writeSync(STDOUT, outputOf(answer))
  return answer !== undefined
}

function readPayload(): unknown {
  const text = readFileSync(STDIN, 'utf8')
  if (text.length > LARGEST_PAYLOAD) throw new HookError('input-too-large')
  return parseJson(text)
}

function outputOf({ event, context, notice }: Answer): string {
  const hookSpecificOutput = context ? { hookEventName: event, additionalContext: context } : undefined
  return `${JSON.stringify({ hookSpecificOutput, systemMessage: notice })}\n`
}
