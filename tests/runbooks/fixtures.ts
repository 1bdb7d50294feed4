import type { Sandbox } from '../support/sandbox.ts'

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

/** The message of a command that must be refused as bad input. */
export async function refusal(box: Sandbox, ...args: string[]) {
  const { code, stderr } = await box.cli(args)
  return code === 2 ? stderr : `not refused: exit ${code}`
}
