import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { gitRepo } from '../library/support.ts'
import { read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { sandbox, writeTree } from '../support/sandbox.ts'
import { ID, saved } from './fixtures.ts'

test('a deleted runbook and its removed attachment outlive git clean', async () => {
  const { box, path, run } = await saved()
  const { git } = gitRepo(box, box.project)
  writeTree(join(path, '..'), { 'notes.txt': 'The only copy.' })
  await run('attach', { name: 'notes.txt', remove: true })
  await run('delete')
  git('clean', '-ffdxq')
  await run('restore')
  await run('undo')
  expect(read(path, '../notes.txt')).toBe('The only copy.')
})

test('what lay in the trash before there was a repo still comes back', async () => {
  const { box, run } = await saved()
  await run('update', { addSteps: ['Tell the team'] })
  await run('delete')
  gitRepo(box, box.project)
  await run('restore')
  await run('undo')
  expect((await run('get')).steps).toHaveLength(2)
})

test("where git's folder cannot take the trash, it lies beside the skills", async () => {
  const { box, run } = await saved()
  gitRepo(box, box.project)
  writeTree(box.project, { '.git/skill-graph': 'In the way.' })
  await run('delete')
  expect(JSON.stringify(await perform(box, 'runbook list', { deleted: true }))).toContain(ID)
  expect((await run('restore')).id).toBe(ID)
})

test('a history that began before there was a repo moves out of reach of git clean', async () => {
  const { box, path, run } = await saved()
  await run('update', { addSteps: ['Tell the team'] })
  const { git } = gitRepo(box, box.project)
  git('add', '.')
  writeTree(join(path, '..'), { 'notes.txt': 'The only copy.' })
  await run('attach', { name: 'notes.txt', remove: true })
  git('clean', '-fdx')
  await run('undo')
  await run('undo')
  expect([read(path, '../notes.txt'), (await run('get')).steps.length]).toEqual(['The only copy.', 2])
})

test('a project that moves within its repo keeps its trash', async () => {
  const box = sandbox()
  gitRepo(box, box.project)
  writeTree(box.project, { 'a/.claude/settings.json': {} })
  const at = (name: string) => ({ ...box, project: join(box.project, name) })
  const { id } = await perform(at('a'), 'runbook create', { title: 'Ship it', description: 'Ships.', steps: ['Go'] })
  await perform(at('a'), 'runbook delete', { id })
  renameSync(at('a').project, at('b').project)
  expect((await perform(at('b'), 'runbook restore', { id })).path).toContain(join(at('b').project, '.claude'))
})
