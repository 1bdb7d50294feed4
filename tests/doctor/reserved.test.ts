import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { session } from '../support/host.ts'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'

test('a project skill called synced is not loaded, and one called compact hides the command', async () => {
  const box = sandbox()
  for (const name of ['synced', 'compact', 'plain'])
    writeTree(box.project, { [`.claude/skills/${name}/SKILL.md`]: skillFile(`Handles ${name} topics.`) })
  const { findings } = await box.json(['doctor'])
  const alarms = findings.filter(({ severity }) => severity !== 'note').map(({ rule, id }) => `${rule} ${id}`)
  expect(alarms).toEqual(['reserved-name synced', 'hides-command compact'])
  const { init } = await session(box, { prompts: ['hello'] })
  expect(['synced', 'plain'].map((name) => init.skills.includes(name))).toEqual([false, true])
})

test.each(['Compact', 'synced'])('no runbook may be called %s', async (title) => {
  expect(await sandbox().cli(['runbook', 'create', title, '--description', 'Does it', '--steps', 'a'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('reserves it'),
  })
})

test('--fix moves no skill that the move would break or leave unloaded', async () => {
  const box = sandbox()
  const skills = join(box.project, '.claude/skills')
  writeTree(join(skills, 'team'), {
    'shared.txt': '',
    'by-path/SKILL.md': skillFile('One.', { body: 'Run .claude/skills/team/by-path/go.sh' }),
    'by-script/SKILL.md': skillFile('Two.'),
    'by-script/scripts/run.sh': 'cat ../../shared.txt',
    'synced/SKILL.md': skillFile('Three.'),
    'free/SKILL.md': skillFile('Four.'),
  })
  await box.cli(['doctor', '--fix', '--yes'])
  expect(['by-path', 'by-script', 'synced', 'free'].filter((name) => existsSync(join(skills, name)))).toEqual(['free'])
})
