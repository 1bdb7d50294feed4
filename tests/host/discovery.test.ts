import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { session } from '../support/host.ts'
import { openSandbox, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { plantAwkwardTree } from './awkward-tree.ts'

const box = openSandbox()
afterAll(box.remove)

let ours: { id: string; kind: string; access: string; description: string; aliases?: string[] }[]
let host: Awaited<ReturnType<typeof session>>
let builtIn: Awaited<ReturnType<typeof session>>

beforeAll(async () => {
  const options = { prompts: ['hello'], env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: '90000' } }
  builtIn = await session(box, options)
  const cwd = await plantAwkwardTree(box)
  host = await session(box, { ...options, cwd })
  ours = await box.json(['list'], { cwd })
})

/** The lines of the skill listing that the model got, by id. */
function listing({ requests }: typeof host) {
  const texts: string[] = []
  JSON.stringify(requests[0].body.messages, (_, value) => (typeof value === 'string' ? texts.push(value) : value))
  const lines = texts.join('\n').split('available for use with the Skill tool:')[1]
  return new Map([...lines.matchAll(/^- (.+?)(?: \(\S+\))?(?:: (.*))?$/gm)].map(([, id, text]) => [id, text]))
}

const added = (names: Iterable<string>, before: string[]) => [...names].filter((name) => !before.includes(name)).sort()
const ids = (keep: (entry: (typeof ours)[number]) => boolean) =>
  ours
    .filter(keep)
    .map(({ id }) => id)
    .sort()
const isSkillLike = ({ kind }) => kind === 'skill' || kind === 'command'

test('we list the skills and commands that the real host registers', () => {
  const registered = new Set([...host.init.slash_commands, ...listing(host).keys()])
  const stock = [...builtIn.init.slash_commands, ...listing(builtIn).keys()]
  const expected = added(registered, stock)
  expect(expected.length).toBeGreaterThan(45)
  expect(ids((entry) => isSkillLike(entry) && entry.access !== 'none')).toEqual(expected)
})

test('we know which of them the model may invoke', () => {
  // A plugin's skill without a description is invocable, but left out of the listing.
  const invocable = [...added(listing(host).keys(), [...listing(builtIn).keys()]), 'plain:undescribed'].sort()
  expect(ids((entry) => isSkillLike(entry) && entry.access === 'model')).toEqual(invocable)
})

test('we read the same descriptions, and settle clashes the same way', () => {
  const described = ours.filter((entry) => isSkillLike(entry) && listing(host).get(entry.id))
  expect(described.length).toBeGreaterThan(40)
  for (const { id, description } of described)
    expect([id, listing(host).get(id)?.split(' - ')[0]]).toEqual([id, description])
})

test('we list the agents that the real host registers', () => {
  expect(ids(({ kind }) => kind === 'agent')).toEqual(added(host.init.agents, builtIn.init.agents))
  expect(ours.find(({ id }) => id === 'rival')?.description).toBe("The project's.")
})

test('hooks and MCP servers are listed by name, without their commands or secrets', async () => {
  const machine = sandbox()
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'notify --token SECRET' }] }] }
  writeTree(machine.config, {
    'settings.json': { hooks },
    '.claude.json': {
      mcpServers: { everywhere: { command: 'x', env: { TOKEN: 'SECRET' } } },
      projects: { [machine.project]: { mcpServers: { here: {} }, disabledMcpjsonServers: ['refused'] } },
    },
  })
  writeTree(machine.project, { '.mcp.json': { mcpServers: { shared: {}, refused: {} } } })
  const listed = await machine.json(['list'])
  expect(listed.map(({ kind, id }) => `${kind} ${id}`)).toEqual([
    'hook user:Stop:1',
    'mcp everywhere',
    'mcp here',
    'mcp shared',
  ])
  expect(JSON.stringify(listed)).not.toContain('SECRET')
})

test("a plugin's other versions in the cache are not read", async () => {
  const machine = sandbox()
  const cache = join(machine.config, 'plugins/cache/market/tool')
  writeTree(cache, { '1.0.0/skills/old/SKILL.md': skillFile('Old.'), '2.0.0/skills/new/SKILL.md': skillFile('New.') })
  writeTree(machine.config, {
    'plugins/installed_plugins.json': {
      version: 2,
      plugins: { 'tool@market': [{ scope: 'user', installPath: join(cache, '2.0.0') }] },
    },
    'settings.json': { enabledPlugins: { 'tool@market': true } },
  })
  expect((await machine.json(['list'])).map(({ id }) => id)).toEqual(['tool:new'])
})
