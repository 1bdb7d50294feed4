import { rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { ID, REQUEST } from '../runbooks/fixtures.ts'
import { read, readJson } from '../support/files.ts'
import { CURRENT_HOST, claude, copyOfPlugin, hostEnvironment, session } from '../support/host.ts'
import { startMockApi } from '../support/mock-api.ts'
import { type Sandbox, sandbox, writeTree } from '../support/sandbox.ts'

const tool = (name: string, input: object) => ({ name: `mcp__skill-graph__${name}`, input })
const installPath = (box: Sandbox) =>
  readJson(join(box.config, 'plugins/installed_plugins.json')).plugins['skill-graph@skill-graph'][0].installPath

/** Runs the CLI of the installed plugin, with the real binary as the `claude` that it finds. */
async function installedCli(box: Sandbox, args: string[]) {
  const api = await startMockApi([])
  const env = { ...hostEnvironment(api.url), PATH: `${dirname(CURRENT_HOST)}:${box.env.PATH}` }
  return box.exec(process.execPath, [join(installPath(box), 'dist/cli.cjs'), ...args], { env }).finally(api.close)
}

test('the server is opt-in, survives an update, and what it saves the host loads and the hooks suggest', async () => {
  const box = sandbox()
  const plugin = copyOfPlugin(box)
  await claude(box, ['plugin', 'marketplace', 'add', plugin])
  await claude(box, ['plugin', 'install', 'skill-graph@skill-graph'])
  box.install()
  expect((await session(box, { prompts: ['hello'] })).init.mcp_servers).toEqual([])

  const oldVersion = installPath(box)
  expect(await installedCli(box, ['mcp', 'install', '--read-only'])).toMatchObject({ code: 0 })
  expect(await installedCli(box, ['mcp', 'install'])).toMatchObject({ code: 0 })
  expect(JSON.stringify(readJson(join(box.config, '.claude.json')).mcpServers)).not.toContain('plugins/cache')

  const manifest = '.claude-plugin/plugin.json'
  writeTree(plugin, { [manifest]: { ...readJson(join(plugin, manifest)), version: '99.0.0' } })
  await claude(box, ['plugin', 'update', 'skill-graph@skill-graph'])
  expect(installPath(box)).not.toBe(oldVersion)
  rmSync(oldVersion, { recursive: true })

  const saving = await session(box, {
    prompts: ['remember this', REQUEST],
    args: ['--allowedTools', 'mcp__skill-graph'],
    script: [
      tool('skills_create', {
        title: 'Rotate signing keys',
        description: 'Rotate the webhook signing keys: no downtime --- ever.',
        steps: ['Revoke the old key'],
      }),
      tool('route_task', { output: 'skill-graph-call' }),
      'saved',
      { name: 'Skill', input: { skill: ID } },
    ],
  })
  // The host does not watch a skills folder that was missing at its start, so the hook must not name the runbook yet.
  expect(saving.sent).toContain(`Unknown skill: ${ID}`)
  expect(saving.sent).not.toContain(`Use the \`${ID}\` skill`)
  expect(saving.sent).toContain('skill-graph:guide')
  const log = read(box.state, 'logs', `${saving.init.session_id}.jsonl`)
  expect(log).toContain('"tool":"route_task"')

  const later = await session(box, { prompts: [REQUEST], script: [{ name: 'Skill', input: { skill: ID } }] })
  expect(later.sent).toContain(`Use the \`${ID}\` skill`)
  expect(later.sent).toContain('no downtime --- ever.')
  expect(later.sent).toContain('1. Revoke the old key')

  await installedCli(box, ['mcp', 'uninstall'])
  expect(readJson(join(box.config, '.claude.json')).mcpServers).toEqual({})
})

test('the command in /skill-graph:save runs as the model gets it', async () => {
  const box = sandbox()
  const plugin = copyOfPlugin(box)
  const text = read(plugin, 'skills/save/SKILL.md').replaceAll(/\$\{CLAUDE_PLUGIN_ROOT\}/g, plugin)
  const command = /node .* runbook create '.*/.exec(text)?.[0]
  const { sent } = await session(box, {
    prompts: ['/skill-graph:save'],
    args: ['--plugin-dir', plugin],
    script: [{ name: 'Bash', input: { command } }],
  })
  expect(sent).toContain(JSON.stringify(command).slice(1, -1))
  expect(await box.json(['runbook', 'get', 'title'])).toMatchObject({
    source: 'learned',
    steps: ['FIRST STEP', 'NEXT STEP'],
  })
})

test('with no `claude` to run, install prints the command to run by hand', async () => {
  const box = sandbox()
  const { code, stderr } = await box.cli(['mcp', 'install'], { env: { PATH: box.root } })
  expect([code, stderr]).toEqual([2, expect.stringContaining('claude mcp add --scope user skill-graph -- node')])
})
