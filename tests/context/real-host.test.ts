import { expect, test } from 'vitest'
import { OLD_HOST, session } from '../support/host.ts'
import { idsIn, isDescribed, listingsIn, sessionWithPlugin, textOf } from '../support/listings.ts'
import { installed, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { machine, only } from './library.ts'

const withoutUs = async (box) => listingsIn((await session(box, { prompts: ['hello'] })).requests[0])
const notices = ({ events }) => events.filter(({ subtype, text }) => subtype === 'ui_log' && /every request/.test(text))
const builtinLines = (listing) =>
  listing.split('\n').filter((line) => /^- (?:claude-api|simplify|Explore|Plan): /.test(line))

test('fit spends the same room on what matters here, and tells of lean once', async () => {
  const box = machine()
  writeTree(box.state, {
    'logs/past.jsonl': `\n${JSON.stringify({ v: 1, at: Date.now(), type: 'use', key: 'bulk:bulk97', via: 'tool', event: 'e', nonce: '1' })}`,
  })
  await box.cli(['refresh'])
  const host = await withoutUs(box)
  const ours = await sessionWithPlugin(box)
  for (const id of ['vcs:commit', 'gopher:gopher0', 'bulk:bulk97'])
    expect([id, isDescribed(host.skills, id), isDescribed(ours.skills, id)]).toEqual([id, false, true])
  expect(ours.skills.length).toBeLessThanOrEqual(host.skills.length)
  expect(idsIn(ours.skills)).toEqual(idsIn(host.skills))
  expect(ours.agents).toBe(host.agents)
  expect(notices(ours)).toMatchObject([{ text: expect.stringMatching(/^.*\/skill-graph:context lean.*$/) }])
  expect(notices(await sessionWithPlugin(box))).toEqual([])
})

test('lean keeps every name, built-in and tool limit in 30% of the room, for the whole session', async () => {
  const box = machine()
  await box.cli(['context', 'lean'])
  await box.cli(['refresh'])
  const [host, none] = [await withoutUs(box), await withoutUs(sandbox())]
  const ours = await sessionWithPlugin(box, {
    prompts: ['hello', 'and again'],
    script: [
      { name: 'Skill', input: { skill: 'bulk:bulk50' } },
      // What the plan was made from changes in mid-session.
      { name: 'Bash', input: { command: 'echo {} > "$CLAUDE_CONFIG_DIR/skill-graph/skill-graph.json"' } },
      {
        name: 'Agent',
        input: { subagent_type: 'crew:hand7', description: 'a', prompt: 'b', run_in_background: false },
      },
      'yard done',
      {
        name: 'Agent',
        input: { subagent_type: 'general-purpose', description: 'c', prompt: 'd', run_in_background: false },
      },
    ],
  })
  expect((ours.both.length - none.both.length) / (host.both.length - none.both.length)).toBeLessThanOrEqual(0.3)
  expect(idsIn(ours.both)).toEqual(idsIn(host.both).filter((id) => id !== 'one'))
  expect(builtinLines(ours.both)).toEqual(builtinLines(host.both))
  expect(builtinLines(ours.both)).toHaveLength(4)
  expect(ours.agents).toMatch(/^crew: hand0, .* \(Tools: Read, Bash\)\ncrew: hand1, .* \(Tools: Read\)$/m)
  expect(isDescribed(ours.skills, 'vcs:commit')).toBe(true)

  const texts = ours.requests.map(textOf)
  expect(ours.sent).toContain('The steps of bulk 50.')
  expect(ours.sent).toContain('yard done')
  // Only the agent without a Skill tool gets no listing of skills.
  expect(texts.filter((text) => !text.includes(ours.skills))).toHaveLength(1)

  const { listing } = await box.json(['stats'])
  expect(listing).toMatchObject({
    sessions: 1,
    savedTokensPerRequest: Math.round((host.both.length - ours.both.length) / 3),
  })
  expect(listing.savedTokens).toBeGreaterThan(listing.savedTokensPerRequest)
  expect((await box.cli(['stats'])).stdout).toMatch(/Tokens saved by the listing: [\d,]+ in each request/)
})

test.each([
  ['fit, where every description fits', () => installed()],
  ['host', () => machine(undefined, { listing: 'host', hide: { plugins: ['crew'] } })],
  ['settings that cannot be read', () => machine(undefined, Buffer.from('{"listing": "lean"'))],
])("the host's text goes through: %s", async (_, make) => {
  const box = make()
  await box.cli(['refresh'])
  const ours = await sessionWithPlugin(box)
  expect(ours.both).toBe((await withoutUs(box)).both)
  expect(notices(ours)).toEqual([])
})

test('what is hidden leaves the listing and can still be typed, and a repo adds no words to it', async () => {
  const box = machine(only('gopher', 'oxide', 'vcs'))
  writeTree(box.config, { 'skills/mine/SKILL.md': skillFile('My own chores.') })
  writeTree(box.project, {
    'skill-graph.json': {
      listing: 'lean',
      catalog: { intents: { planted: { description: 'PLANTED', label: 'PLANTED' } } },
      declarations: { 'gopher:gopher1': { triggers: ['PLANTED'], serves: ['planted'] } },
    },
  })
  await box.cli(['mute', 'vcs:commit', 'mine', '--hide'])
  await box.cli(['mute', '--plugin', 'oxide', '--hide', '--here'])
  const ours = await sessionWithPlugin(box, { prompts: ['hello', '/oxide:oxide1'] })
  expect(ours.both).not.toMatch(/oxide|vcs|My own|PLANTED/)
  expect(idsIn(ours.skills)).toContain('gopher:gopher1')
  expect(ours.sent).toContain('The steps of oxide 1.')
})

test('context and prune show the change in the real request', async () => {
  const box = machine()
  const size = async () => {
    await box.cli(['refresh'])
    return textOf((await sessionWithPlugin(box)).requests[0]).length
  }
  const isNear = (shown, real) => expect(Math.abs(shown - real)).toBeLessThanOrEqual(Math.abs(real) / 10)
  const whole = await size()
  const { plugins } = await box.json(['context'])

  const pruned = await box.json(['context', 'prune', '--yes'])
  expect(pruned.plugins).toMatchObject([{ name: 'oxide', stacks: ['rust'] }])
  isNear(pruned.saving.characters, whole - (await size()))

  writeTree(box.project, { '.claude/settings.local.json': { enabledPlugins: { 'crew@m': false } } })
  isNear(plugins.find(({ name }) => name === 'crew').characters, whole - (await size()))
})

test('where the module does not run, the commands say that the setting has no effect', async () => {
  const box = machine(only('oxide'))
  await sessionWithPlugin(box, { binary: OLD_HOST })
  for (const args of [['context'], ['context', 'lean'], ['context', 'prune', '--yes']])
    expect((await box.cli(args)).stdout).toContain('The `listing` setting has no effect here')
  expect((await sessionWithPlugin(box, { binary: OLD_HOST })).sent).not.toContain('oxide')
})
