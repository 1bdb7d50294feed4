import { join } from 'node:path'
import { expect, test } from 'vitest'
import { gitRepo } from '../library/support.ts'
import { read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { writeTree } from '../support/sandbox.ts'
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
