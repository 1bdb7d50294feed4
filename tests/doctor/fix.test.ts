import { renameSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesUnder } from '../support/files.ts'
import { session } from '../support/host.ts'
import { CLI, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { examine, ofRule, runOffered, skill } from './support.ts'

const FIX = ['doctor', '--fix', '--yes']

test('25 skills a folder too deep: doctor names them, --fix repairs them, and the real host loads them', async () => {
  const box = sandbox()
  const names = Array.from({ length: 25 }, (_, at) => `chore-${String.fromCharCode(97 + at)}`)
  const skills = join(box.project, '.claude/skills')
  for (const [at, name] of names.entries())
    writeTree(join(skills, `team-${at % 3}`, name), { 'SKILL.md': skill(name), 'scripts/run.sh': name })
  const registered = async () =>
    (await session(box, { prompts: ['hello'] })).init.skills.filter((id: string) => id.includes('chore'))
  expect(await registered()).toEqual([])

  const screen = (await box.cli(['doctor'])).stdout
  for (const name of names) expect(screen).toContain(name)
  expect(screen.split('\n').length).toBeLessThan(30)
  expect(ofRule(await examine(box), 'nested-too-deep')).toHaveLength(25)

  const before = filesUnder(skills)
  const unanswered = await runOffered(box, screen)
  const dryRun = await box.cli([...FIX, '--dry-run'])
  expect([unanswered.code, dryRun.code]).toEqual([1, 0])
  expect(dryRun.stdout).toContain('.claude/skills/team-0/chore-a -> .claude/skills/chore-a')
  expect(filesUnder(skills)).toEqual(before)

  expect((await runOffered(box, unanswered.stdout)).code).toBe(0)
  expect(await registered()).toEqual(names)
  expect(filesUnder(skills)['chore-y/scripts/run.sh']).toBe('chore-y')
  expect((await box.exec('ls', [skills])).stdout).not.toContain('team')
  expect((await box.cli(['doctor'])).code).toBe(0)
})

test('what is not safe is left as it is, with the reason', async () => {
  const box = sandbox()
  const skills = join(box.config, 'skills')
  writeTree(skills, {
    'a/same/SKILL.md': skill('first'),
    'b/Same/SKILL.md': skill('second'),
    'a/taken/SKILL.md': skill('third'),
    'taken/notes.txt': 'Mine.',
    'a/elsewhere/SKILL.md': skill('fourth'),
    'a/leaning/SKILL.md': skillFile('Lean on others.', { body: 'Read ../common/rules.md.' }),
    'a/chained/SKILL.md': skillFile('Lean on a leaner.', { body: 'Read ../leaning/SKILL.md' }),
    'a/common/rules.md': 'Rules.',
    'clone/.git/HEAD': '',
    'clone/skills/tracked/SKILL.md': skill('fifth'),
    '_archive/old/SKILL.md': skill('sixth'),
  })
  writeTree(box.home, {
    'project/.claude/skills/elsewhere/SKILL.md': skill('seventh'),
    'dotfiles/linked/SKILL.md': skill('eighth'),
    'outside/lower/skill.md': skill('ninth'),
    '.claude/plugins/cache/m/kit/1/skills/group/cached/SKILL.md': skill('tenth'),
    '.claude/plugins/installed_plugins.json': {
      plugins: { 'kit@m': [{ installPath: join(box.config, 'plugins/cache/m/kit/1') }] },
    },
    '.claude/settings.json': { enabledPlugins: { 'kit@m': true } },
  })
  symlinkSync(join(box.home, 'dotfiles'), join(skills, 'dotfiles'))
  symlinkSync(join(box.home, 'outside/lower'), join(box.project, '.claude/skills/lower'))
  const before = filesUnder(box.home)

  const { repairs } = await box.json(FIX)
  const reasons = Object.fromEntries(
    repairs.map(({ to, reason }: Record<string, string>) => [to?.split('skills/')[1], reason]),
  )
  const collision = expect.stringContaining('Name collision')
  expect(reasons).toEqual({
    same: collision,
    Same: collision,
    taken: collision,
    elsewhere: collision,
    leaning: expect.stringContaining('../common/rules.md'),
    chained: expect.stringContaining('../leaning/SKILL.md'),
    tracked: expect.stringContaining('git checkout'),
    linked: expect.stringContaining('behind a link'),
    'lower/SKILL.md': expect.stringContaining('out of the project'),
    cached: expect.stringContaining('plugin cache'),
  })
  expect(filesUnder(box.home)).toEqual(before)
  expect((await box.cli(FIX)).code).toBe(1)

  await runOffered(box, reasons.tracked)
  expect((await box.json(['show', 'tracked'])).state).toBe('described')
})

test("a project's skills folder that is a link to elsewhere is not touched", async () => {
  const box = sandbox()
  writeTree(box.home, { 'outside/group/deep/SKILL.md': skill('deep'), 'project/.claude/settings.json': {} })
  symlinkSync(join(box.home, 'outside'), join(box.project, '.claude/skills'))
  expect((await box.json(FIX)).repairs).toMatchObject([{ status: 'left' }])

  renameSync(join(box.project, '.claude/skills'), join(box.config, 'skills'))
  expect((await box.json(FIX)).repairs).toMatchObject([{ status: 'done' }])
})

test.each([1, 2, 3, 4, 5])(
  'killed after rename %i, --fix has lost nothing and the next run finishes',
  async (renames) => {
    const box = sandbox()
    const skills = join(box.config, 'skills')
    writeTree(skills, {
      'group/sub/both/skill.md': skill('both'),
      'group/sub/both/data.txt': 'data',
      'lower/Skill.MD': skill('lower'),
      'zipped/zipped/SKILL.md': skill('zipped'),
    })
    writeTree(box.root, {
      'kill.cjs': `const fs = require('node:fs'), rename = fs.renameSync; let left = ${renames}
      fs.renameSync = (...paths) => { rename(...paths); if (--left === 0) process.kill(process.pid, 'SIGKILL') }`,
    })
    const contents = Object.values(filesUnder(skills)).sort()
    expect((await box.exec(process.execPath, ['-r', join(box.root, 'kill.cjs'), CLI, ...FIX])).code).toBeNull()
    expect(Object.values(filesUnder(skills)).sort()).toEqual(contents)

    expect((await box.cli(FIX)).code).toBe(0)
    expect(Object.keys(filesUnder(skills)).sort()).toEqual([
      'both/SKILL.md',
      'both/data.txt',
      'lower/SKILL.md',
      'zipped/SKILL.md',
    ])
  },
)
