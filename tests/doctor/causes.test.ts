import { chmodSync, existsSync, lstatSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Report } from '../../src/features/doctor/report.ts'
import { gitRepo } from '../library/support.ts'
import { CURRENT_HOST, OLD_HOST } from '../support/host.ts'
import { perform } from '../support/in-process.ts'
import { type Sandbox, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { alarms, ofRule, skill, trust, withHost } from './support.ts'

const doctor = (box: Sandbox, env = {}): Promise<Report> => perform(box, 'doctor', {}, { env })

/** Installs a plugin with one skill for each manifest. */
function install(box: Sandbox, manifests: Record<string, object>) {
  const plugins = Object.keys(manifests).map((name) => ({ name, source: `./${name}` }))
  writeTree(box.home, { 'm/.claude-plugin/marketplace.json': { name: 'm', owner: { name: 'x' }, plugins } })
  for (const [name, manifest] of Object.entries(manifests))
    writeTree(join(box.home, 'm', name), {
      '.claude-plugin/plugin.json': { name, ...manifest },
      'skills/kiln/SKILL.md': skill(name),
    })
  box.install(join(box.home, 'm'))
}

test.each([
  ['current', CURRENT_HOST],
  ['old', OLD_HOST],
])("plain doctor gives the %s host's reason for each refusal, once", async (_, binary) => {
  const box = sandbox()
  install(box, { sound: {}, dotless: { skills: 'skills' }, needy: { dependencies: ['absent'] }, shared: {} })
  trust(box)
  writeTree(box.config, {
    'settings.json': { enabledPlugins: { 'sound@m': true, 'dotless@m': true, 'needy@m': true } },
  })
  writeTree(box.project, { '.claude/settings.json': { enabledPlugins: { 'shared@m': true }, cleanupPeriodDays: 'x' } })
  const { report, modelCalls, code } = await withHost(box, ['doctor'], binary)
  expect(alarms(box, report)).toEqual([
    'plugin-refused m/dotless/.claude-plugin/plugin.json',
    'plugin-refused m/needy/.claude-plugin/plugin.json',
    'settings-rejected project/.claude/settings.json',
  ])
  expect(report.findings.map(({ message }) => message).join()).toMatch(/cleanupPeriodDays.*absent@m/s)
  expect(report.counts).toMatchObject({ notLoaded: 3, described: 1 })
  expect([code, modelCalls, existsSync(box.state)]).toEqual([1, 0, false])
})

test('in an untrusted project, a plugin that only it enables is checked without running its settings', async () => {
  const box = sandbox()
  install(box, { dotless: { skills: 'skills' } })
  const marker = join(box.root, 'ran')
  writeTree(box.config, { 'settings.json': {} })
  writeTree(box.project, {
    '.claude/settings.json': { enabledPlugins: { 'dotless@m': true }, apiKeyHelper: `touch '${marker}'` },
  })
  const { report } = await withHost(box, ['doctor'])
  expect(report.host?.coversProject).toBe(false)
  expect(ofRule(report, 'plugin-refused')).toMatchObject([{ message: expect.stringContaining('must start with') }])
  expect((await withHost(box, ['show', 'dotless:kiln'])).report).toMatchObject({ state: 'not-loaded' })
  expect(existsSync(marker)).toBe(false)
})

test('a claude that fails costs plain doctor nothing but a note', async () => {
  const box = sandbox()
  writeTree(box.home, { 'bin/claude': '#!/bin/sh\necho broken install >&2\nexit 1\n' })
  chmodSync(join(box.home, 'bin/claude'), 0o755)
  const report = await doctor(box, { PATH: `${box.home}/bin:${box.env.PATH}` })
  expect(alarms(box, report)).toEqual([])
  expect(ofRule(report, 'host-silent')[0]?.message).toContain('broken install')
})

test('links that git checked out as text are named once each, and the offered command restores one', async () => {
  const box = sandbox()
  const { git } = gitRepo(box, box.project)
  const links = {
    '.claude/skills/folder': '../../shared/folder',
    '.claude/skills/file/SKILL.md': '../../../shared/file/SKILL.md',
    '.claude/agents/helper.md': '../../shared/helper.md',
    '.claude/commands': '../shared/commands',
  }
  writeTree(box.project, {
    'shared/folder/SKILL.md': skill('folder'),
    '.claude/skills/.gitkeep': '',
    '.claude/skills/VERSION': '1.2.0\n',
    '.claude/skills/terse/SKILL.md': skillFile('Reads the notes.', { body: '../notes.md' }),
  })
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(join(box.project, link, '..'), { recursive: true })
    symlinkSync(target, join(box.project, link))
  }
  git('add', '-A')
  rmSync(join(box.project, '.claude'), { recursive: true })
  git('-c', 'core.symlinks=false', 'checkout', '--', '.')

  const report = await doctor(box)
  expect(alarms(box, report)).toEqual(
    Object.keys(links)
      .map((link) => `link-as-text project/${link}`)
      .sort(),
  )
  expect(await perform(box, 'list')).toContainEqual(expect.objectContaining({ id: 'file', access: 'none' }))

  const { path, fix } = ofRule(report, 'link-as-text').find(({ id }) => id === 'folder') ?? { path: '', fix: '' }
  rmSync(path)
  await box.exec('sh', ['-c', fix.split('`')[1]])
  expect(lstatSync(path).isSymbolicLink()).toBe(true)
})

test.each([
  ['SKILLS.md', 'error wrong-file-name'],
  ['SKILL.md.txt', 'error wrong-file-name'],
  ['SKILL (1).md', 'error wrong-file-name'],
  ['SKIL.md', 'error wrong-file-name'],
  ['kiln.skill.md', 'error wrong-file-name'],
  ['SKILL.md.disabled', 'note parked-skill'],
  ['instructions.md', 'error no-skill-file'],
  ['run.py', 'warning no-skill-file'],
  ['../scripts/run.py', ''],
  ['../_drafts/notes.md', ''],
])('a skill folder that holds only %s gives "%s"', async (name, expected) => {
  const box = sandbox()
  writeTree(box.config, { [`skills/kiln/${name}`]: skill('kiln') })
  const findings = (await doctor(box)).findings.filter(({ rule }) => rule !== 'not-installed')
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`).join()).toBe(expected)
})

test.each([
  ['For ticket #12: fire the kiln.', 'warning'],
  ['Fires the kiln\n  in the #2 shed.', 'warning'],
  ['#1 way to fire the kiln', 'warning'],
  ['Fires the kiln. # reword this', 'note'],
  ['Fires the kiln in C# and F#.', undefined],
  ['"Fires kiln #2." # quoted', undefined],
  ['>\n  Fires kiln #2.', undefined],
  ['Use when: kiln #2 is cold.', undefined],
])('the description %j is cut at a hash: %s', async (description, severity) => {
  const box = sandbox()
  writeTree(box.config, { 'skills/kiln/SKILL.md': skillFile(description).replaceAll('\n', '\r\n') })
  expect(ofRule(await doctor(box), 'description-comment').map((one) => one.severity)).toEqual(
    severity ? [severity] : [],
  )
})

test("an override of a plugin's skill is named, under either name, with the mute that works", async () => {
  const box = sandbox()
  install(box, { pots: {} })
  const fixesFor = async (skillOverrides: object) => {
    writeTree(box.project, { '.claude/settings.json': { skillOverrides } })
    return ofRule(await doctor(box), 'override-ignored').map(({ fix }) => fix.split('`')[1])
  }
  expect(await fixesFor({ 'pots:kiln': 'off', other: 'off' })).toEqual(['mute pots:kiln --hide'])
  expect(await fixesFor({ kiln: 'name-only' })).toEqual(['mute pots:kiln --hide'])
  writeTree(box.config, { 'skills/kiln/SKILL.md': skill('own') })
  expect(await fixesFor({ kiln: 'off' })).toEqual([])
})

test("an organisation's policy is reported with what it costs", async () => {
  const box = sandbox()
  const under = async (policy: object) => {
    writeTree(box.config, { 'remote-settings.json': policy })
    return (await doctor(box)).findings.filter(({ rule }) => rule !== 'not-installed')
  }
  expect(await under({})).toEqual([])
  expect(await under({ model: 'opus' })).toMatchObject([
    { rule: 'module-blocked', message: expect.stringContaining('You lose') },
  ])
  expect(await under({ allowManagedHooksOnly: true })).toMatchObject([{ rule: 'hooks-disabled' }])
})

test.each(['_alias', 'zalias'])(
  'of two copies, %s is to go, and not the checkout that other skills link into',
  async (alias) => {
    const box = sandbox()
    writeTree(box.config, {
      'skills/kit/SKILL.md': skill('kit'),
      'skills/kit/glaze/SKILL.md': skill('glaze'),
      [`skills/${alias}/SKILL.md`]: skill('kit'),
    })
    symlinkSync(join(box.config, 'skills/kit/glaze'), join(box.config, 'skills/glaze'))
    expect(ofRule(await doctor(box), 'identical-copy')).toMatchObject([
      { id: alias, fix: expect.stringContaining(`Remove ${box.config}/skills/${alias} (keep`) },
    ])
  },
)

test('the first screen leads with what to do', async () => {
  const box = sandbox()
  writeTree(box.config, { 'skills/kiln/SKILLS.md': skill('kiln') })
  const { stdout } = await box.cli(['doctor'])
  expect(stdout).toMatch(/^1 thing to fix\.\n\nerror .*\n {2}Fix: Run `mv /)
  expect(stdout).toContain('With `claude` on PATH')
})
