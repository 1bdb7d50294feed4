import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copyOfPlugin, OLD_HOST, session } from '../support/host.ts'
import { REFERRAL_PROMPT } from '../support/payloads.ts'
import { installed, skillFile, writeTree } from '../support/sandbox.ts'
import { bash, plantProject, STORY, STORY_SUGGESTIONS, suggestedIn } from './story.ts'

function machine({ hasNode = false } = {}) {
  const box = installed()
  const { PATH } = plantProject(box)
  for (const program of ['sh', 'bash', 'cat']) symlinkSync(`/bin/${program}`, join(box.root, 'bin', program))
  const plugin = copyOfPlugin(box)
  const options = { env: { PATH: hasNode ? PATH : join(box.root, 'bin') }, args: ['--plugin-dir', plugin] }
  return { box, plugin, options }
}

const answersIn = (events) => events.filter(({ type }) => type === 'result').map(({ result }) => result)

test('without Node, the module makes all four suggestions, from indexes that Node reads too', async () => {
  const { box, options } = machine()
  const first = await session(box, { ...options, prompts: ['/skill-graph:doctor --refresh'] })
  expect(JSON.stringify(first.events)).not.toContain('no Node')
  const { sent } = await session(box, { ...STORY, ...options })
  expect(suggestedIn(sent).sort()).toEqual([...STORY_SUGGESTIONS].sort())
  expect(await box.json(['refresh'])).toMatchObject({ changed: false })
  expect(await box.json(['route', REFERRAL_PROMPT])).toMatchObject({ id: 'growth:referral-program' })
  const prompt = { hook_event_name: 'UserPromptSubmit', session_id: 'other', prompt: REFERRAL_PROMPT }
  expect(await box.hook('prompt-submit', prompt)).toMatchObject({ id: 'growth:referral-program' })
})

test.each([false, true])('the slash commands answer with no model request (Node: %s)', async (hasNode) => {
  const { box, options } = machine({ hasNode })
  writeTree(box.config, { 'skills/group/deep/SKILL.md': skillFile('Deploys the staging site.') })
  const expected = [
    ['/skill-graph:why', /No prompt/],
    ["/skill-graph:find we'd like a referral program", /growth:referral-program/],
    [`${REFERRAL_PROMPT} zebracorn`, /./],
    ['/skill-graph:why', /growth:referral-program.*Why: /s],
    ['/skill-graph:doctor', /too deep.*`\/skill-graph:doctor --fix`/s],
    ['/skill-graph:doctor growth:pricing-tiers', /SKILL\.md/],
    ['/skill-graph:mute growth --here', /To undo: `\/skill-graph:mute un --plugin growth`/],
    ['/skill-graph:mute un --plugin growth', /Unmuted/],
    ['/skill-graph:context', /growth/],
    ['/skill-graph:context lean', /the listing is lean/],
    ['/skill-graph:stats', /prompt-submit/],
    ['/skill-graph:doctor --al', /no option --al.*--all/],
    ['/skill-graph:doctor --fix --yes', hasNode ? /Repaired 1 skill/ : /needs Node/],
  ] as const
  const { events, requests } = await session(box, { ...options, prompts: expected.map(([prompt]) => prompt) })
  expect(answersIn(events)).toEqual(expected.map(([, answer]) => expect.stringMatching(answer)))
  expect(requests).toHaveLength(1)
  const stored = readdirSync(box.state, { recursive: true, withFileTypes: true }).filter((one) => one.isFile())
  expect(stored.filter((one) => readFileSync(join(one.parentPath, one.name)).includes('zebracorn'))).toEqual([])
})

test('a host with no module and no Node tells the user once', async () => {
  const { box, options } = machine()
  const told = async () => {
    const { events } = await session(box, { ...options, binary: OLD_HOST, prompts: ['hello'] })
    return events.filter(({ subtype, stdout }) => subtype === 'hook_response' && stdout).map(({ stdout }) => stdout)
  }
  expect(await told()).toEqual([expect.stringContaining('no Node 20')])
  expect(await told()).toEqual([])
})

test('the session-start notice has our name once, and comes again only when its list changes', async () => {
  const { box, options } = machine({ hasNode: true })
  await box.cli(['refresh'])
  const notice = async () =>
    JSON.stringify((await session(box, { ...options, prompts: ['hello'] })).events).match(
      /.{14}Suggested for this/,
    )?.[0]
  expect(await notice()).toMatch(/^[^\]]+$/)
  expect(await notice()).toBeUndefined()
  await box.cli(['mute', 'backend:django-patterns'])
  writeTree(box.project, { 'Cargo.toml': '[package]\nname = "x"\n', 'src/main.rs': '' })
  writeTree(box.config, { 'skills/rust-patterns/SKILL.md': skillFile('Idiomatic Rust patterns and best practices.') })
  await box.cli(['refresh'])
  expect(await notice()).toBeDefined()
})

test.each([
  ['save', undefined, 'runbook list'],
  ['find', OLD_HOST, "search --broad 'referral'"],
])('/skill-graph:%s lets the model run our own command, and no other', async (name, binary, words) => {
  const { box, plugin, options } = machine({ hasNode: true })
  const cli = `node "${plugin}/dist/cli.cjs"`
  const commands = [`${cli} ${words} --project "${box.project}"`, 'node -p 1', `${cli} mcp install`]
  const { events } = await session(box, {
    ...options,
    binary,
    tools: 'Skill',
    prompts: [`/skill-graph:${name} referral`],
    script: commands.map(bash),
  })
  const denied = events
    .findLast(({ type }) => type === 'result')
    .permission_denials.map(({ tool_input }) => tool_input.command)
  expect(denied).toEqual(commands.slice(1))
})
