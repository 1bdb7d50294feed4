import { expect, test } from 'vitest'
import { refusal } from '../runbooks/fixtures.ts'
import { read } from '../support/files.ts'
import { copyOfPlugin } from '../support/host.ts'
import { perform } from '../support/in-process.ts'
import { sandbox, writeTree } from '../support/sandbox.ts'
import { PIPELINE, skillsWith } from './fixtures.ts'

function pipeline() {
  const box = sandbox()
  writeTree(box.project, skillsWith(PIPELINE))
  return box
}

test('lists by lifecycle and type, and names the choices for an unknown one', async () => {
  const box = pipeline()
  const list = async (...args: string[]) => (await box.json(['contract', 'list', ...args])).skills.map(({ id }) => id)
  expect(await list('--output', 'tasks', '--lifecycle', 'active')).toEqual(['plan', 'plan-with-budget'])
  expect(await list('--input', 'idea', '--lifecycle', 'inactive')).toEqual(['old-plan'])
  expect(await refusal(box, 'contract', 'route', 'relase')).toMatch(/budget, idea, release, spec, tasks.*contract list/)
  expect(await refusal(box, 'contract', 'get', 'shop')).toMatch(/Did you mean "ship".*contract list --all/)
})

test('a bad chain exits 1, and a leaf says that it is one', async () => {
  const box = pipeline()
  expect(await box.cli(['contract', 'validate', 'specify', 'ship'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Put plan or plan-with-budget before it'),
  })
  expect((await box.cli(['contract', 'route', 'release'])).stdout).toMatch(
    /4\.\s+ship.*\nYou supply: idea\nRivals of plan/,
  )
  expect((await box.cli(['contract', 'traverse', 'login'])).stdout).toBe('login is a leaf: it depends on nothing.\n')
})

test('a dependency that is absent is told from one that makes a cycle', async () => {
  const box = sandbox()
  const needing = (...names: string[]) => ({ dependencies: Object.fromEntries(names.map((name) => [name, '*'])) })
  writeTree(box.project, skillsWith({ hen: needing('egg', 'ghost', 'mcp:barn'), egg: needing('hen') }))
  const { stdout } = await box.cli(['contract', 'validate', 'egg', 'hen'])
  for (const cause of ['makes a cycle', 'ghost, which is not installed', 'mcp:barn, which is not configured'])
    expect(stdout).toContain(cause)
})

test('a skill with no body still returns its relations', async () => {
  const box = pipeline()
  writeTree(box.project, {
    '.claude/skills/bare/SKILL.md': '---\nmetadata:\n  skill-graph:\n    depends-on: login\n---\n',
  })
  expect(await box.json(['contract', 'instructions', 'bare'])).toMatchObject({
    instructions: '',
    note: expect.stringContaining('no instructions'),
    relations: [{ type: 'depends-on', direction: 'out', target: 'login' }],
  })
})

test("a tenant's values lie over the defaults, and a skill's preferences over the global ones", async () => {
  const box = pipeline()
  const valuesOf = ({ values }) => Object.fromEntries(values.map(({ name, value }) => [name, value]))
  await box.json(['contract', 'set-parameter', 'ship', 'canary', '20', '--tenant', 'acme'])
  await box.json(['contract', 'set-preference', 'tone', 'brief', '--scope', 'user'])
  await box.json(['contract', 'set-preference', 'tone', 'formal', '--skill', 'ship'])
  const { parameters, preferences } = await box.json(['contract', 'get', 'ship', '--tenant', 'acme'])
  expect([parameters, preferences].map(valuesOf)).toEqual([{ canary: 20, region: 'us' }, { tone: 'formal' }])
  expect(valuesOf(await box.json(['contract', 'parameters', 'ship']))).toEqual({ canary: 5, region: 'us' })
  expect(valuesOf(await box.json(['contract', 'preferences', 'plan']))).toEqual({ tone: 'brief' })
  expect(await refusal(box, 'contract', 'parameters', 'ship', '--tenant', 'acne')).toContain('The choices are: acme.')
  expect(await refusal(box, 'contract', 'set-parameter', 'ship', 'zone', 'a', '--tenant', 'acme')).toContain(
    'region, canary',
  )

  expect((await box.cli(['contract', 'set-parameter', 'ship', 'canary', '--tenant', 'acme'])).stdout).toContain('unset')
  expect(read(box.project, 'skill-graph.json')).not.toContain('tenants')
})

test.each(['1.10', '12345678901234567890'])('the value %s is stored as it was typed', async (value) => {
  const box = sandbox()
  await perform(box, 'contract set-preference', { name: 'pin', value })
  expect((await perform(box, 'contract preferences')).values).toMatchObject([{ value }])
})

test('the operating guide is a skill with a contract like any other', async () => {
  const box = sandbox()
  box.install(copyOfPlugin(box))
  expect((await box.json(['contract', 'route', 'skill-graph-call'])).chain).toMatchObject([{ id: 'skill-graph:guide' }])
  expect((await box.json(['contract', 'instructions', 'skill-graph:guide'])).instructions).toContain('route_task')
})
