import { existsSync, mkdirSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../src/base/read.ts'
import { isTrustedProject } from '../../src/claude/host-state.ts'
import { placeOf } from '../../src/claude/place.ts'
import type { GraphNode } from '../../src/graph/map.ts'
import { gitRepo } from '../library/support.ts'
import { CURRENT_HOST, OLD_HOST, session } from '../support/host.ts'
import { prompt, REFERRAL_PROMPT } from '../support/payloads.ts'
import { installed, type Sandbox, sandbox, writeTree } from '../support/sandbox.ts'
import { alarms, examine, ofRule, probeWith, skill, trust } from './support.ts'

const REFERRAL = 'growth:referral-program'

test.each([
  ['current', CURRENT_HOST],
  ['old', OLD_HOST],
])('the %s host agrees with the disk, with no model call or hook, and its built-ins are indexed', async (_, binary) => {
  const box = installed()
  trust(box)
  writeTree(box.project, {
    '.claude/settings.json': {
      skillOverrides: { off: 'off' },
      hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'touch hooked' }] }] },
    },
    '.claude/skills/usage/SKILL.md': skill('usage'),
    '.claude/skills/off/SKILL.md': skill('off'),
    '.claude/skills/hidden/SKILL.md': skill('hidden', 'user-invocable: false\nname: Other Name'),
    '.claude/skills/typed/SKILL.md': skill('typed', 'disable-model-invocation: true'),
    '.claude/skills/waiting/SKILL.md': skill('waiting', 'paths: src/**'),
    '.claude/agents/a.md': skill('agent', 'name: helper'),
  })
  const { report, stderr, modelCalls } = await probeWith(box, binary)
  expect(stderr).toContain('Starting a short session')
  expect(report.probe).toMatchObject({ notRegistered: [], unexpected: [], version: expect.stringMatching(/^\d+\.\d+/) })
  expect(modelCalls).toBe(0)
  expect(existsSync(join(box.project, 'hooked'))).toBe(false)
  expect(statSync(join(box.state, 'host.json')).mode & 0o777).toBe(0o600)

  const builtins = async () => (await box.json(['list'])).filter(({ scope }: GraphNode) => scope === 'builtin')
  expect(await builtins()).toContainEqual(expect.objectContaining({ id: 'fewer-permission-prompts', access: 'model' }))
  const asked = prompt('scan my transcripts and add an allowlist so that I get fewer permission prompts')
  expect((await box.hook('prompt-submit', asked)).id).toBe('fewer-permission-prompts')

  writeTree(box.project, { '.claude/settings.json': { disableBundledSkills: true } })
  expect(await builtins()).toEqual([])
})

test.each([
  ['current', CURRENT_HOST],
  ['old', OLD_HOST],
])("the %s host runs no command of a project's settings until the user trusts the project", async (_, binary) => {
  const box = installed()
  const marker = join(box.root, 'ran')
  const settings = { apiKeyHelper: `touch '${marker}'; echo dummy` }
  writeTree(box.project, {
    '.claude/settings.json': settings,
    '.claude/settings.local.json': settings,
    '.claude/skills/kiln/SKILL.md': skill('kiln'),
  })
  const untrusted = (await probeWith(box, binary)).report.probe
  expect(untrusted).toMatchObject({ coversProject: false, notRegistered: [], unexpected: [] })
  expect(existsSync(marker)).toBe(false)
  expect((await box.json(['show', 'kiln'])).state).toBe('described')

  trust(box)
  const trusted = (await probeWith(box, binary)).report.probe
  expect(trusted).toMatchObject({ coversProject: true, agreed: (untrusted?.agreed ?? 0) + 1 })
  expect(existsSync(marker)).toBe(true)
})

test('trust covers the folders and worktrees of a repo, and nothing that merely lies in it or points at it', () => {
  const box = sandbox()
  const { git, commit } = gitRepo(box, box.project)
  commit({ 'sub/file': '' })
  git('worktree', 'add', '--quiet', '../side')
  gitRepo(box, join(box.project, 'clone'))
  writeTree(box.home, { 'forged/.git': `gitdir: ${box.project}/.git/worktrees/side`, 'plain/inner/file': '' })
  symlinkSync(box.project, join(box.home, 'link'))
  const folders = ['project', 'project/sub', 'side', 'link', 'project/clone', 'forged', 'plain', 'plain/inner']
  const trustedAfter = (folder: string) => {
    trust(box, join(box.home, folder))
    return folders.filter((one) => isTrustedProject(nodeFiles, placeOf(box.env, join(box.home, one))))
  }
  expect(trustedAfter('project')).toEqual(['project', 'project/sub', 'side', 'link'])
  expect(trustedAfter('plain')).toEqual(['plain'])
  expect(trustedAfter('.')).toEqual([])
})

/** The real host's `init` record, less one skill. */
async function recordWithout(box: Sandbox, id: string) {
  const { init } = await session(box, { prompts: ['/usage'] })
  const without = (ids: string[]) => ids.filter((other) => other !== id)
  const record = { ...init, skills: without(init.skills), slash_commands: without(init.slash_commands) }
  writeTree(box.root, { 'init.json': record })
  return join(box.root, 'init.json')
}

test('a saved record names what the host did not register, and changes no suggestion', async () => {
  const box = installed()
  const file = await recordWithout(box, REFERRAL)
  const report = await examine(box, ['--init-record', file])
  expect(report.probe).toMatchObject({ notRegistered: [REFERRAL], isCurrent: true })
  expect(ofRule(report, 'not-registered')).toHaveLength(1)
  expect(report.counts.notLoaded).toBe(1)
  expect((await box.hook('prompt-submit', prompt(REFERRAL_PROMPT))).id).toBe(REFERRAL)

  utimesSync(file, 1000, 1000)
  expect((await examine(box, ['--init-record', file])).probe?.isCurrent).toBe(false)
})

test('a saved session with an added folder shows its skill as unexpected, and does not index it', async () => {
  const box = sandbox()
  writeTree(box.home, { 'added/.claude/skills/kiln/SKILL.md': skill('kiln') })
  const prompts = [{ subtype: 'initialize' }, { subtype: 'get_context_usage', detail: 'summary' }, '/usage']
  const { events } = await session(box, { prompts, args: ['--add-dir', join(box.home, 'added')] })
  writeTree(box.root, { 'stream.jsonl': events.map((event) => JSON.stringify(event)).join('\r\n') })
  expect((await examine(box, ['--init-record', join(box.root, 'stream.jsonl')])).probe?.unexpected).toEqual(['kiln'])
  expect(await box.json(['list'])).not.toContainEqual(expect.objectContaining({ id: 'kiln' }))
})

test('without claude, or with a file that is no record, it says what to do', async () => {
  const box = sandbox()
  const absent = await box.cli(['doctor', '--probe'], { env: { PATH: box.home } })
  expect(absent).toMatchObject({ code: 2, stderr: expect.stringContaining('--init-record') })
  writeTree(box.project, { 'other.json': { type: 'result' } })
  expect((await box.cli(['doctor', '--init-record', 'other.json'])).stderr).toContain('claude -p /usage')
})

test('doctor and the host agree on the links that lead out of a plugin', async () => {
  const box = sandbox()
  const market = join(box.home, 'market')
  writeTree(box.home, {
    'market/.claude-plugin/marketplace.json': {
      name: 'm',
      owner: { name: 'x' },
      plugins: [{ name: 'p', source: './p' }],
    },
    'market/p/.claude-plugin/plugin.json': { name: 'p' },
    'market/shared/SKILL.md': skill('shared'),
    'away/folder/SKILL.md': skill('folder'),
    'away/command.md': skill('command'),
    'away/agent.md': skill('agent', 'name: agent'),
  })
  const links = {
    'skills/shared': 'market/shared',
    'skills/folder': 'away/folder',
    'commands/command.md': 'away/command.md',
    'agents/agent.md': 'away/agent.md',
  }
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(market, 'p', link)), { recursive: true })
    symlinkSync(join(box.home, target), join(market, 'p', link))
  }
  box.install(market)
  const before = await examine(box)
  expect(before.counts).toMatchObject({ notLoaded: 3, described: 1 })
  expect((await box.json(['show', 'p:folder'])).state).toBe('not-loaded')

  const { report } = await probeWith(box)
  expect(report.probe).toMatchObject({ agreed: 1, notRegistered: [] })
  expect(alarms(box, report)).toEqual(alarms(box, before))
})
