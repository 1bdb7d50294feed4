import { readSync, writeSync } from 'node:fs'
import { MEGABYTE } from '../../base/files.ts'
import { parseJson } from '../../base/values.ts'
import { HookError } from '../../claude/payloads.ts'
import type { Moment } from '../moment.ts'
import { type Answer, runHook } from '../runner.ts'
import { nodePlatform } from './platform.ts'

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
  // Memory that is never touched costs nothing, and `readFileSync` would take a pipe in many small steps.
  const bytes = Buffer.allocUnsafeSlow(LARGEST_PAYLOAD)
  let size = 0
  for (let read = 1; read > 0; size += read) {
    // Past the limit the rest is read and dropped, so that the host's write does not fail.
    const at = size % bytes.length
    read = readSync(STDIN, bytes, at, bytes.length - at, null)
  }
  if (size >= bytes.length) throw new HookError('input-too-large')
  return parseJson(new TextDecoder().decode(bytes.subarray(0, size)))
}

function outputOf({ event, context, notice }: Answer): string {
  const hookSpecificOutput = context ? { hookEventName: event, additionalContext: context } : undefined
  // Windows PowerShell passes a program's output through the console's code page, which only ASCII is sure to survive.
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `${JSON.stringify({ hookSpecificOutput, systemMessage: notice }).replace(/[^ -~]/g, escaped)}\n`
}
