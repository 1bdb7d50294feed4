import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { installed, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { alarms, examine, ofRule, runOffered, skill } from './support.ts'

test('a healthy machine has no alarm, exits 0, and nothing is written', async () => {
  const box = installed()
  writeTree(box.config, {
    'skills/README.md': '# My skills',
    'skills/skill-rules.json': {},
    'skills/.DS_Store': 'x',
    'skills/invoices/SKILL.md': skill('invoice', 'name: Invoice Helper'),
    'skills/invoices/templates/starter/SKILL.md': skill('starter'),
    'skills/invoices/reminders/SKILL.md': skill('reminder'),
    'skills/shared/notes.md': 'Not a skill.',
    'skills/_archive/old/SKILL.md': skill('fax'),
    'skills/synced/account/one/SKILL.md': skill('account'),
    'skills/kit/.claude-plugin/plugin.json': { name: 'kit' },
    'skills/kit/skills/solder/SKILL.md': skill('solder'),
    'skills/pack/weld/SKILL.md': skill('weld'),
    'agents/README.md': '# My agents',
    'commands/hello.md': 'Greet the whole team warmly.',
  })
  symlinkSync('pack/weld', join(box.config, 'skills/weld'))
  const report = await examine(box)
  expect(alarms(box, report)).toEqual([])
  expect(ofRule(report, 'name-mismatch')).toMatchObject([{ id: 'invoices', severity: 'note' }])
  expect(ofRule(report, 'skill-in-skill')).toMatchObject([{ id: 'reminders' }])
  expect(ofRule(report, 'parked-skill')).toMatchObject([{ id: 'old' }])
  expect((await box.cli(['doctor'])).code).toBe(0)
  expect((await box.exec('test', ['-e', box.state])).code).toBe(1)
})

test('each way of not loading has its rule, and the counts add up', async () => {
  const box = sandbox()
  writeTree(box.config, {
    'skills/fine/SKILL.md': skill('fine'),
    'skills/team/deep/SKILL.md': skill('deep'),
    'skills/lower/skill.md': skill('lower'),
    'skills/loose.md': skill('loose'),
    'skills/synced/SKILL.md': skill('synced'),
    'skills/blank/SKILL.md': `\n${skill('blank')}`,
    'skills/bare/SKILL.md': '# Bare skill title\nText.',
    'skills/typed/SKILL.md': skill('typed', 'disable-model-invocation: true'),
    'agents/nameless.md': skill('nameless'),
    'settings.json': { enabledPlugins: { 'gone@market': true, 'own@builtin': true, 'off@market': false } },
  })
  symlinkSync('/no/such/folder', join(box.config, 'skills/dangling'))
  const report = await examine(box)
  expect(alarms(box, report)).toEqual([
    'agent-missing-fields .claude/agents/nameless.md',
    'broken-frontmatter .claude/skills/blank/SKILL.md',
    'broken-link .claude/skills/dangling',
    'loose-file .claude/skills/loose.md',
    'missing-description .claude/skills/bare/SKILL.md',
    'nested-too-deep .claude/skills/team/deep/SKILL.md',
    'plugin-missing .claude/settings.json',
    'reserved-name .claude/skills/synced/SKILL.md',
    'wrong-case .claude/skills/lower/skill.md',
  ])
  expect(report.counts).toMatchObject({ notLoaded: 6, unlisted: 1, nameOnly: 0, described: 3 })
  expect(report.findings[0]?.rule).toBe('nested-too-deep')
  expect((await box.cli(['doctor'])).code).toBe(1)
})

test('the commands in fixes run as printed, whatever the names hold', async () => {
  const box = sandbox()
  writeTree(box.config, { "skills/it's  $(touch hacked).md": skill('quoted') })
  writeTree(box.home, { '.agents/skills/shared/SKILL.md': skill('shared') })
  symlinkSync('nowhere', join(box.config, 'skills/dead link'))
  for (const rule of ['loose-file', 'broken-link', 'foreign-folder']) {
    const { stdout } = await box.cli(['doctor', '--rule', rule])
    expect(await runOffered(box, stdout)).toMatchObject({ code: 0, stderr: '' })
    expect((await examine(box, ['--rule', rule])).findings).toEqual([])
  }
  expect((await box.json(['list'])).map(({ id }: { id: string }) => id)).toEqual(["it's  $(touch hacked)", 'shared'])
})

test('link cycles, FIFOs, huge files and alias bombs are findings, and hostile text stays text', async () => {
  const box = sandbox()
  const bomb = [...'bcdefghij'].map((name, at) => `${name}: &${name} [${`*${'abcdefghij'[at]},`.repeat(9)}]`)
  writeTree(box.config, {
    'skills/huge/SKILL.md': skillFile('Huge', { body: 'x'.repeat(2_000_000) }),
    'skills/bomb/SKILL.md': `---\nlist:\n  - &a [x,x]\n${bomb.map((line) => `  - ${line}`).join('\n')}\n---\n`,
    'skills/group/\x1b[2Jevil\nerror forged/SKILL.md': skill('evil'),
    'commands/real.md': skill('real'),
  })
  mkdirSync(join(box.config, 'skills/pipe'))
  execFileSync('mkfifo', ['skills/pipe/SKILL.md', 'skills/fifo.md'], { cwd: box.config })
  symlinkSync('.', join(box.config, 'commands/again'))
  symlinkSync('..', join(box.config, 'skills/group/up'))
  symlinkSync('self', join(box.config, 'skills/self'))
  const report = await examine(box)
  expect(report.counts.notLoaded).toBe(4)
  expect(alarms(box, report)).toEqual([
    'broken-frontmatter .claude/skills/bomb/SKILL.md',
    'broken-link .claude/skills/self',
    'link-cycle .claude/commands/again',
    'nested-too-deep .claude/skills/group/\x1b[2Jevil\nerror forged/SKILL.md',
    'unreadable-file .claude/skills/huge/SKILL.md',
    'unreadable-file .claude/skills/pipe/SKILL.md',
  ])
  for (const args of [['--all'], ['--fix', '--dry-run']])
    expect((await box.cli(['doctor', ...args])).stdout).not.toMatch(/[^\P{Cc}\n]|^error forged/mu)
})

test.each([
  ['a folder of skills', 'team/deep/SKILL.md', {}],
  ['a project', '.claude/skills/team/deep/SKILL.md', {}],
  ['a plugin', 'skills/team/deep/SKILL.md', { '.claude-plugin/plugin.json': { name: 'kit' } }],
])('--library examines and repairs %s', async (_, file, others) => {
  const box = sandbox()
  const library = join(box.home, 'library')
  writeTree(library, { [file]: skill('deep'), 'README.md': '# Library', ...others })
  const report = await examine(box, ['--library', library])
  expect(alarms(box, report)).toEqual([`nested-too-deep library/${file}`])
  expect(report.health).toBeUndefined()
  expect((await box.cli(['doctor', '--library', library, '--fix', '--yes'])).code).toBe(0)
  expect(await examine(box, ['--library', library])).toMatchObject({ findings: [], counts: { described: 1 } })
})

test.each([
  [['--yes'], '--fix'],
  [['--rule', 'nested'], 'Did you mean'],
  [['--probe', '--library', '.'], '--library'],
  [['--library', 'missing'], 'not a folder'],
  [['--init-record', 'missing.json'], 'does not exist'],
])('doctor %j is bad usage', async (args, hint) => {
  expect(await sandbox().cli(['doctor', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(hint) })
})
