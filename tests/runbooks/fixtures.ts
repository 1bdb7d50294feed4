import { createHash } from 'node:crypto'
import { perform } from '../support/in-process.ts'
import { type Sandbox, sandbox } from '../support/sandbox.ts'

export const ID = 'rotate-signing-keys'
export const REQUEST = 'rotate the webhook signing keys without downtime'

export const create = (box: Sandbox, ...more: string[]) =>
  box.json([
    ...[
      'runbook',
      'create',
      'Rotate signing keys',
      '--description',
      'Rotate the webhook signing keys with no downtime.',
    ],
    ...['--steps', 'Add the new key', '--steps', 'Revoke the old key', ...more],
  ])

/** A sandbox with that runbook, and a way to run `runbook <name>` on it in this process. */
export async function saved() {
  const box = sandbox()
  const steps = ['Add the new key', 'Revoke the old key']
  const { path } = await perform(box, 'runbook create', { title: 'Rotate signing keys', description: REQUEST, steps })
  return { box, path, run: (name: string, input = {}) => perform(box, `runbook ${name}`, { id: ID, ...input }) }
}

/** Random-looking letters and digits, made here so that the repo holds nothing shaped like a key. */
export const madeUp = (length: number) =>
  `7${createHash('sha512').update(String(length)).digest('base64').replace(/\W/g, '')}`.slice(0, length)

export const TOKEN = `ghp_${madeUp(36)}`

/** The message of a command that must be refused as bad input. */
export async function refusal(box: Sandbox, ...args: string[]) {
  const { code, stderr } = await box.cli(args)
  return code === 2 ? stderr : `not refused: exit ${code}`
}
