import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { engineOver } from '../support/engine.ts'
import { installed, skillFile, writeTree } from '../support/sandbox.ts'

/** The module's own refresh and commands, for a machine with no Node. */

/** The module as a new session loads it, with nothing in its memory. */
async function loaded(engine) {
  vi.resetModules()
  const { bridgeTo } = await import('../../src/runtime/module/bridge.ts')
  return { ...(await import('../../src/module/core.ts')), host: await bridgeTo(engine, async () => {}) }
}

async function documentsReadBy(engine) {
  const read = vi.spyOn(engine.fs, 'read')
  const { refreshHere, host } = await loaded(engine)
  await refreshHere(host, { force: false })
  return read.mock.calls.map(([path]) => path).filter((path) => path.endsWith('.md'))
}

test('after an edit only that file is read', async () => {
  const box = installed()
  await box.cli(['refresh'])
  writeTree(box.config, { 'skills/new/SKILL.md': skillFile('Bake sourdough bread.') })
  expect(await documentsReadBy(engineOver(box))).toEqual([join(box.config, 'skills/new/SKILL.md')])
  expect(await box.json(['refresh'])).toMatchObject({ changed: false })
})

test('a refresh succeeds although another removes each old file just before it', async () => {
  const box = installed()
  await box.cli(['refresh'])
  writeTree(box.config, { 'skills/new/SKILL.md': skillFile('Bake sourdough bread.') })
  const engine = engineOver(box)
  const { remove } = engine.fs
  engine.fs.remove = (path, condition) => remove(path, condition).then(() => remove(path, condition))
  const { refreshHere, host } = await loaded(engine)
  await refreshHere(host, { force: false })
  expect(readdirSync(join(box.state, 'indexes'))).toHaveLength(1)
})

test('a session that ends during the first build leaves its readings to the next', async () => {
  const box = installed()
  let reached = () => {}
  const atIndexes = new Promise((resolve) => {
    reached = resolve
  })
  const stalling = engineOver(box, (path) => path.includes('/indexes/') && new Promise(() => reached()))
  const { refreshHere, saveProgress, host } = await loaded(stalling)
  refreshHere(host, { force: false })
  await atIndexes
  await Promise.all([saveProgress(), (await import('../../src/runtime/module/writes.ts')).releaseLocks()])
  expect(await documentsReadBy(engineOver(box))).toEqual([])
  expect(await box.json(['refresh'])).toMatchObject({ changed: false })
})

test("an answer that would outrun the host's budget follows as a notice", async () => {
  const engine = engineOver(installed())
  engine.clock.every = (_ms, tick) => {
    queueMicrotask(tick)
    return { cancel() {} }
  }
  const notice = new Promise((log) => Object.assign(engine, { ui: { log } }))
  vi.resetModules()
  const typed = { command: 'skill-graph:find', args: 'referral program' }
  const hooks = []
  const { register } = await import('../../src/module/main.ts')
  register((_event, matcher, hook) => matcher.command?.test(typed.command) && hooks.push(hook))
  const reply = await hooks[0](engine, typed, { budget: { remainingMs: 0 } })
  expect(reply.text).toContain('The answer will appear here')
  expect(await notice).toContain('growth:referral-program')
})
