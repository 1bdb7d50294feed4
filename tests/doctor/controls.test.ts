import { expect, test } from 'vitest'
import { read, readJson } from '../support/files.ts'
import { copyOfPlugin, OLD_HOST, session } from '../support/host.ts'
import { prompt, REFERRAL_PROMPT, skillCall } from '../support/payloads.ts'
import { installed, type Sandbox, sandbox, writeTree } from '../support/sandbox.ts'
import { alarms, examine, runOffered, skill } from './support.ts'

const REFERRAL = 'growth:referral-program'
let sessions = 0

async function ready() {
  const box = installed()
  await box.cli(['refresh'])
  return box
}

const suggested = async (box: Sandbox, cwd = box.project) =>
  (await box.hook('prompt-submit', prompt(REFERRAL_PROMPT, { session_id: `s${sessions++}` }), { cwd })).id

test.each([
  [['referral-program'], undefined],
  [['growth'], undefined],
  [['--plugin', 'growth', '--here'], REFERRAL],
  [['--hook', 'prompt-submit'], undefined],
  [['--all'], REFERRAL],
])('mute %j holds from the next event, and the printed undo works', async (args, elsewhere) => {
  const box = await ready()
  const { stdout } = await box.cli(['mute', ...args])
  expect(await suggested(box)).toBeUndefined()
  expect(await suggested(box, box.root)).toBe(elsewhere)
  expect((await runOffered(box, stdout)).code).toBe(0)
  expect(await suggested(box)).toBe(REFERRAL)
  expect(readJson(box.state, 'skill-graph.json')).toEqual({ version: 1 })
})

test('unmute says what still silences an entry, and can name one that is gone', async () => {
  const box = await ready()
  writeTree(box.state, {
    'skill-graph.json': { notice: false, mute: { entries: ['gone:skill', REFERRAL], plugins: 'growth' } },
  })
  writeTree(box.project, { 'skill-graph.json': { mute: { entries: [REFERRAL] } } })
  const { code, stdout } = await box.cli(['unmute', 'gone:skill', REFERRAL])
  expect(code).toBe(1)
  expect(stdout).toMatch(/Still muted: the plugin growth.*\nStill muted: .* project's skill-graph.json/)
  expect(readJson(box.state, 'skill-graph.json')).toMatchObject({ notice: false })
  expect((await box.json(['mute'])).mutes).toHaveLength(2)
})

test('a wrong name or a broken settings file changes nothing', async () => {
  const box = await ready()
  expect(await box.cli(['mute', 'growth:pricing-tiers', 'growth:referal-program'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`Did you mean "${REFERRAL}"`),
  })
  expect((await box.json(['mute'])).mutes).toEqual([])
  writeTree(box.state, { 'skill-graph.json': '{"notice": false' })
  expect((await box.cli(['mute', '--all'])).code).toBe(2)
  expect(read(box.state, 'skill-graph.json')).toBe('{"notice": false')
})

test('show gives the place, state, relations, usage and routing words', async () => {
  const box = await ready()
  await box.hook('post-skill', skillCall('workflow:shape-idea'))
  await box.cli(['mute', '--plugin', 'workflow'])
  const profile = await box.json(['show', 'shape-idea'])
  expect(profile).toMatchObject({
    id: 'workflow:shape-idea',
    state: 'described',
    usage: { uses: 1 },
    mutes: [{ kind: 'plugin' }],
  })
  expect(profile.relations).toContainEqual(expect.objectContaining({ type: 'precedes', to: 'workflow:write-plan' }))
  expect(profile.words).toContainEqual(expect.objectContaining({ word: 'brainstorm' }))
  const { stdout } = await box.cli(['show', 'shape-idea'])
  expect(stdout).toMatch(/shape-idea\/SKILL\.md.*Muted: the plugin workflow.*precedes: workflow:write-plan/s)
})

test('show explains a skill that did not load', async () => {
  const box = sandbox()
  writeTree(box.config, { 'skills/team/deep/SKILL.md': skill('deep') })
  expect(await box.cli(['show', 'deep'])).toMatchObject({ code: 1, stdout: expect.stringContaining('nested-too-deep') })
  expect((await box.cli(['show', 'unknown'])).code).toBe(2)
})

test("the plugin's own skills cost nothing in the listing, and on a host with no modules their commands run", async () => {
  const box = sandbox()
  const args = ['--plugin-dir', copyOfPlugin(box)]
  for (const [name, output] of [
    ['doctor', 'Nothing is wrong'],
    ['mute', 'Nothing is muted'],
  ]) {
    const { sent } = await session(box, { prompts: [`/skill-graph:${name}`], args, binary: OLD_HOST })
    expect(sent).not.toContain(`- skill-graph:${name}`)
    const command = JSON.parse(`"${/```sh\\n(.*?)\\n```/.exec(sent)?.[1]}"`).replace(' TARGET', '')
    expect(command).toContain(`--project "${box.project}"`)
    expect((await box.exec('sh', ['-c', command])).stdout).toContain(output)
  }
})

test('doctor finds no fault with the plugin itself', async () => {
  const box = sandbox()
  box.install(copyOfPlugin(box))
  expect(alarms(box, await examine(box))).toEqual([])
})
