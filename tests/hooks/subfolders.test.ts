import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { prompt, REFERRAL_PROMPT } from '../support/payloads.ts'
import { installed, writeTree } from '../support/sandbox.ts'

async function repo(files = {}) {
  const box = installed()
  writeTree(box.project, { 'src/app.py': '', ...files })
  const [root, inner] = [{ cwd: box.project }, { cwd: join(box.project, 'src') }]
  for (const where of [root, inner]) await box.cli(['refresh'], where)
  const offered = async (where: object, text = REFERRAL_PROMPT) =>
    (await box.hook('prompt-submit', prompt(text, { session_id: crypto.randomUUID() }), where)).id
  return { box, root, inner, offered }
}

test('a project mute holds in the whole repo, wherever it was made', async () => {
  const { box, root, inner, offered } = await repo()
  await box.cli(['mute', '--all'], inner)
  expect([await offered(root), await offered(inner)]).toEqual([undefined, undefined])
  await box.cli(['unmute', '--all'], root)
  expect(await offered(inner)).toBe('growth:referral-program')
})

test("the root's skill-graph.json holds in a subfolder that has none", async () => {
  const { box, inner, offered } = await repo({ 'skill-graph.json': { mute: { plugins: ['growth'] } } })
  expect(await offered(inner)).toBeUndefined()
  expect((await box.json(['mute'], inner)).mutes).toEqual([{ kind: 'plugin', name: 'growth', where: 'shared' }])
  writeTree(inner.cwd, { 'skill-graph.json': {} })
  expect(await offered(inner)).toBe('growth:referral-program')
})

test('a runbook saved in a subfolder lies at the root, and both route to it', async () => {
  const { box, root, inner, offered } = await repo()
  const text = 'Groom the walrus whiskers'
  await box.cli(['runbook', 'create', 'Walrus', '--description', text, '--steps', 'Comb'], inner)
  expect(existsSync(join(box.project, '.claude/skills/walrus/SKILL.md'))).toBe(true)
  expect([await offered(root, text), await offered(inner, text)]).toEqual(['walrus', 'walrus'])
})
