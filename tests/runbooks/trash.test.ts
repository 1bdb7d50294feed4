import { expect, test } from 'vitest'
import { read } from '../support/files.ts'
import { sandbox } from '../support/sandbox.ts'

test('of two deleted runbooks with one id, the older can be restored', async () => {
  const box = sandbox()
  for (const step of ['Older step', 'Newer step']) {
    await box.cli(['runbook', 'create', 'Rotate', '--description', 'Rotate keys', '--steps', step])
    await box.cli(['runbook', 'delete', 'rotate'])
  }
  expect((await box.cli(['runbook', 'restore', 'rotate', '--copy', '3'])).stderr).toContain('fewer than 3 times')
  expect(read((await box.json(['runbook', 'restore', 'rotate', '--copy', '2'])).path)).toContain('Older step')
})
