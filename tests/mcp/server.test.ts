import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { indexFile } from '../../src/state/files.ts'
import { PIPELINE, skillsWith } from '../contracts/fixtures.ts'
import { ID, REQUEST, TOKEN } from '../runbooks/fixtures.ts'
import { read } from '../support/files.ts'
import { connect } from '../support/mcp-client.ts'
import { CLI, installed, REPO, sandbox, writeTree } from '../support/sandbox.ts'

const RUNBOOK = {
  title: 'Rotate signing keys',
  description: 'Rotate the webhook signing keys with no downtime.',
  steps: ['Add', 'Revoke'],
}

async function serving(options = {}) {
  const box = installed()
  writeTree(box.project, skillsWith(PIPELINE))
  const server = await connect(box, options)
  onTestFinished(server.close)
  return { box, ...server }
}

test('every tool answers, and every call is logged without its text', async () => {
  const { box, call, tools } = await serving({ env: { CLAUDE_CODE_SESSION_ID: 'mine', SKILL_GRAPH_COHORT: 'trial' } })
  const calls = {
    skills_create: [{ ...RUNBOOK, tags: ['MARKER'] }, ID],
    skills_update: [{ id: ID, steps: ['MARKER'] }, ID],
    skills_link: [{ id: ID, type: 'depends-on', target: 'login' }, ID],
    skills_attach: [{ id: ID, name: 'a.txt', content: 'MARKER' }, 'a.txt'],
    skills_undo: [{ id: ID }, 'Removed a.txt'],
    skills_get: [{ id: ID }, 'MARKER'],
    skills_list: [{ tag: 'marker' }, ID],
    skills_search: [{ query: REQUEST }, ID],
    skills_recall: [{ query: 'signing keys MARKER' }, ID],
    skills_bump_usage: [{ id: ID }, '"uses":1'],
    list_skills: [{ output: 'release' }, 'ship'],
    get_contract: [{ id: 'ship' }, 'canary'],
    get_preferences: [{}, 'values'],
    get_skill_instructions: [{ id: 'plan' }, 'Do the work.'],
    route_task: [{ output: 'release' }, 'specify'],
    validate_chain: [{ chain: ['plan', 'MARKER'] }, '"valid":false'],
    traverse_dependencies: [{ id: 'login', direction: 'dependents' }, ID],
    impact_analysis: [{ id: 'specify' }, 'ship'],
    run_query: [{ name: 'what-depends-on', subject: 'login' }, 'ship'],
    skills_delete: [{ id: ID }, 'skills_restore'],
    skills_restore: [{ id: ID }, 'SKILL.md'],
  }
  expect((await tools()).map(({ name }) => name).sort()).toEqual(Object.keys(calls).sort())
  for (const [name, [input, expected]] of Object.entries(calls))
    expect(JSON.stringify(await call(name, input)), name).toContain(expected)
  await expect(call('skills_get', { id: 'MARKER' })).rejects.toThrow('List them with: skills_list {}')
  await expect(call('skills_update', { id: ID, title: 'X', revision: 'MARKER' })).rejects.toThrow(
    `skills_get {"id":"${ID}"}`,
  )
  await expect(call('skills_attach', { id: ID, file: 'MARKER' })).rejects.toThrow('"file" is not a known key')
  await expect(call('MARKER')).rejects.toMatchObject({ code: -32602, message: expect.stringContaining('route_task') })

  const records = box.log().filter(({ type }) => type === 'call')
  expect(records.map(({ tool, error }) => error ?? tool)).toEqual([
    ...Object.keys(calls),
    'refused',
    'conflict',
    'invalid-input',
    'unknown-tool',
  ])
  const routed = records.find(({ tool }) => tool === 'route_task')
  expect(routed).toMatchObject({ class: 'routing', cohort: 'trial', keys: expect.arrayContaining(['plan', 'ship']) })
  expect(Math.min(routed.ms, routed.tokens, routed.fileTokens)).toBeGreaterThan(0)
  expect(read(box.state, 'logs/mine.jsonl')).not.toMatch(/marker/i)
  expect((await box.cli(['stats'])).stdout).toContain('route_task')
})

test('a thin answer says what it covers, and which tool has the rest', async () => {
  const { call } = await serving()
  expect((await call('list_skills')).note).toMatch(
    /only skills with a contract, among \d+ entries.*"all":true.*skills_list/,
  )
  expect((await call('skills_list')).note).toMatch(/only saved runbooks.*list_skills/)
  expect((await call('skills_search', { query: 'zzyzx' })).note).toContain('skills_recall')
  expect((await call('list_skills', { all: true, limit: 2 })).note).toContain('Raise limit')
  expect(await call('list_skills', { all: true, limit: 500 })).not.toHaveProperty('note')
})

test('triggers and tags lead to a runbook, and of two alike the less certain ranks lower', async () => {
  const { call } = await serving()
  const found = async (tool: string, query: string) => JSON.stringify(await call(tool, { query }))
  await call('skills_create', { ...RUNBOOK, slug: 'copy-a', confidence: 0.4 })
  await call('skills_create', { ...RUNBOOK, slug: 'copy-b', triggers: ['quarterly ceremony'], tags: ['zanzibar'] })
  expect(await found('skills_search', 'quarterly ceremony')).toContain('copy-b')
  expect(await found('skills_recall', 'zanzibar')).toContain('copy-b')
  expect((await found('skills_recall', REQUEST)).match(/copy-./)?.[0]).toBe('copy-b')
  expect(await found('skills_search', 'bake sourdough bread')).not.toContain('copy')
})

test('changes on disk show without a restart, and leave no descriptor open', async () => {
  const { box, call, pid } = await serving({ args: [join(REPO, 'dist/mcp.cjs')] })
  const versionOf = (id: string) =>
    call('get_contract', { id }).then(
      ({ version }) => version,
      () => 'absent',
    )
  const descriptors = () => (process.platform === 'linux' ? readdirSync(`/proc/${pid}/fd`).length : 0)
  await call('skills_search', { query: REQUEST })
  const before = descriptors()

  for (const version of ['3.0.0', '30.0.0', '300.0.0']) {
    writeTree(box.project, skillsWith({ plan: { version } }))
    await expect.poll(() => versionOf('plan')).toBe(version)
    await call('skills_search', { query: REQUEST })
  }
  writeTree(box.state, skillsWith({ fresh: { version: '1.0.0' } }, 'local/skills'))
  await expect.poll(() => versionOf('local:fresh')).toBe('1.0.0')
  rmSync(join(box.project, '.claude/skills/plan'), { recursive: true })
  await expect.poll(() => versionOf('plan')).toBe('absent')
  expect(descriptors()).toBe(before)
})

test('a damaged index is rebuilt within the call', async () => {
  const { box, call } = await serving()
  await box.json(['refresh'])
  const path = indexFile((await box.json(['refresh'])).folder, 'prompt-submit')
  const { mtimeMs, size } = statSync(path)
  writeFileSync(path, Buffer.alloc(size))
  utimesSync(path, mtimeMs / 1000, mtimeMs / 1000)
  expect(JSON.stringify(await call('skills_search', { query: 'referral program' }))).toContain('referral-program')
})

test.each([
  ['the flag', ['--read-only'], {}],
  ['the setting', [], { mcp: { readOnly: true } }],
  ['a misspelt setting', [], { mcp: { readonly: true } }],
  ['a broken settings file', [], '{"mcp": {"readOnly": true},}'],
])('%s removes the writing tools', async (_, flags, settings) => {
  const { box, call, tools } = await serving({ args: [CLI, 'mcp', ...flags] })
  writeTree(box.state, { 'skill-graph.json': settings })
  const names = (await tools()).map(({ name }) => name)
  expect(names).toContain('skills_get')
  expect(names.join()).not.toMatch(/create|update|undo|delete|restore|link|attach|bump/)
  await expect(call('skills_create', RUNBOOK)).rejects.toThrow('read-only')
})

test('an update answers with its diff and the call that undoes it, and a credential is refused', async () => {
  const { box, call } = await serving()
  await call('skills_create', RUNBOOK)
  expect(await call('skills_update', { id: ID, addSteps: 'Tell the team' })).toMatchObject({
    diff: expect.stringContaining('+3. Tell the team'),
    undo: `skills_undo {"id":"${ID}"}`,
  })
  await call('skills_undo', { id: ID })
  await expect(call('skills_update', { id: ID, addSteps: [`Use ${TOKEN}`] })).rejects.toThrow('step 3 (github)')
  expect((await call('skills_get', { id: ID })).steps).toEqual(RUNBOOK.steps)
  expect(box.log().map(({ error }) => error)).toContain('credential')
})

test('null counts as not given, and so empties no field', async () => {
  const { call } = await serving()
  await call('skills_create', { ...RUNBOOK, tags: ['keys'], confidence: null, slug: null })
  await call('skills_update', { id: ID, title: 'New', steps: null, tags: null, confidence: null, revision: null })
  const saved = await call('skills_get', { id: ID, attachment: null })
  expect(saved).toMatchObject({ title: 'New', steps: RUNBOOK.steps, tags: ['keys'], confidence: 1 })
})

test('a missing or impossible name is explained, and a deleted runbook is offered back', async () => {
  const { call } = await serving()
  await expect(call('skills_create', { ...RUNBOOK, title: '???' })).rejects.toThrow('letters or digits')
  await call('skills_create', RUNBOOK)
  await expect(call('skills_attach', { id: ID, content: 'text' })).rejects.toThrow('has no name')
  await call('skills_attach', { id: ID, name: 'a.txt', content: 'text' })
  await expect(call('skills_attach', { id: ID, name: 'a.txt/b/c', content: 'text' })).rejects.toThrow('a.txt is a file')
  await call('skills_delete', { id: ID })
  await expect(call('skills_get', { id: ID })).rejects.toThrow(`skills_restore {"id":"${ID}"}`)
})

test('two servers that write at once lose no change, and only one wins a revision', async () => {
  const { box, call } = await serving()
  const other = await connect(box)
  onTestFinished(other.close)
  await call('skills_create', RUNBOOK)
  const calls = [call, other.call, call, other.call]
  const targets = ['login', 'plan', 'ship', 'specify']
  await Promise.all(calls.map((ask, at) => ask('skills_link', { id: ID, type: 'related-to', target: targets[at] })))
  const { links, revision } = await other.call('skills_get', { id: ID })
  expect(links['related-to'].sort()).toEqual(targets)

  const updates = await Promise.allSettled(
    calls.map((ask, at) => ask('skills_update', { id: ID, title: `Title ${at}`, revision })),
  )
  expect(updates.filter(({ status }) => status === 'fulfilled')).toHaveLength(1)
})

test('it follows a plugin that is switched off, and outlives its state folder', async () => {
  const { box, call } = await serving()
  const found = async () => JSON.stringify(await call('skills_search', { query: 'referral program' }))
  expect(await found()).toContain('referral-program')
  rmSync(box.state, { recursive: true })
  expect(await found()).toContain('referral-program')
  writeTree(box.config, { 'settings.json': { enabledPlugins: {} } })
  await expect.poll(found).not.toContain('referral-program')
})

test("the launcher starts a checkout's server whatever the host's record of plugins holds", async () => {
  const box = sandbox()
  await box.cli(['mcp', 'install'], { env: { PATH: box.root } })
  writeTree(box.config, { 'plugins/installed_plugins.json': '{"cut' })
  const { call, close } = await connect(box, { args: [join(box.state, 'mcp-launcher.cjs')] })
  onTestFinished(close)
  expect(await call('skills_list')).toMatchObject({ total: 0, runbooks: [] })
})
