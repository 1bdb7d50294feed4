import { appendFileSync, existsSync, mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { filesUnder, read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { sandbox, writeTree } from '../support/sandbox.ts'
import { create, ID, saved } from './fixtures.ts'

test('the CLI shows the diff of an added step, and the command that it prints undoes it', async () => {
  const box = sandbox()
  const { path } = await create(box)
  const before = read(path)
  const { stdout } = await box.cli(['runbook', 'update', ID, '--add-steps', 'Tell the team'])
  expect(stdout).toContain(' 2. Revoke the old key\n+3. Tell the team\n')
  const undone = await box.exec('sh', ['-c', stdout.split('Undo with: ')[1]])
  expect([undone.stdout, read(path)]).toEqual([expect.stringContaining('-3. Tell the team'), before])
})

test('undo goes back through updates, links and attachments, byte for byte', async () => {
  const { box, run, path } = await saved()
  writeFileSync(path, `\uFEFF${read(path).replaceAll('\n', '\r\n')}No line end`)
  writeFileSync(join(path, '../check.sh'), 'old', { mode: 0o755 })
  const states = []
  for (const [name, input] of [
    ['update', { title: 'New', steps: ['Only'] }],
    ['link', { type: 'references', target: 'https://example.com' }],
    ['attach', { name: 'notes/a.txt', content: 'a' }],
    ['attach', { name: 'check.sh', content: 'new', replace: true }],
    ['attach', { name: 'check.sh', remove: true }],
  ]) {
    states.push(filesUnder(dirname(path)))
    expect(await run(name, input)).toMatchObject({ diff: expect.stringMatching(/./), undo: `runbook undo ${ID}` })
  }
  expect(await run('update', { title: 'New' })).toMatchObject({ diff: '' })
  await run('delete')
  await perform(box, 'runbook restore', { id: ID })
  for (const state of states.reverse()) {
    await run('undo')
    expect(filesUnder(dirname(path))).toEqual(state)
  }
  expect(statSync(join(path, '../check.sh')).mode & 0o777).toBe(0o755)
  await expect(run('undo')).rejects.toThrow('no change to undo')
})

test('undo keeps a later edit by hand, and refuses where that touches the same lines', async () => {
  const { run, path } = await saved()
  const before = read(path)
  await run('update', { tags: ['ops'] })
  appendFileSync(path, '\nWritten later.\n')
  const { keptIn } = await run('undo')
  expect([read(path), read(keptIn)]).toEqual([`${before}\nWritten later.\n`, expect.stringContaining('- ops')])

  await run('update', { title: 'Second' })
  const edited = read(path).replace('# Second', '# Third')
  writeFileSync(path, edited)
  await expect(run('undo')).rejects.toThrow(/Conflict.*trash\/changes/)
  expect(read(path)).toBe(edited)
})

test('a new runbook does not inherit the changes of a deleted one', async () => {
  const { box, run } = await saved()
  await run('update', { tags: ['ops'] })
  await run('delete')
  await perform(box, 'runbook create', { title: ID, description: 'Again', tags: ['ops'] })
  await expect(run('undo')).rejects.toThrow('no change to undo')
})

test('a record of a change that came with a clone reaches no file outside the runbook', async () => {
  const { box, run, path } = await saved()
  const entry = join(box.project, '.claude/.skill-graph/trash/changes', ID, '1')
  writeTree(entry, { name: '../../../outside.txt', before: 'theirs' })
  await expect(run('undo')).rejects.toThrow('cannot name an attachment')

  writeTree(box.home, { 'private.txt': 'private' })
  mkdirSync(join(entry, '../2'))
  writeTree(join(entry, '../2'), { name: 'SKILL.md', after: read(path) })
  symlinkSync(join(box.home, 'private.txt'), join(entry, '../2/before'))
  await expect(run('undo')).rejects.toThrow('leads outside')
  expect([read(path).includes('private'), existsSync(join(box.project, 'outside.txt'))]).toEqual([false, false])
})

test('get shows the text that was written by hand, where there is any', async () => {
  const { run, path } = await saved()
  expect((await run('get')).body).toBeUndefined()
  writeFileSync(path, read(path).replace('2. ', '\nWARNING: never on a Friday.\n\n2. '))
  expect(await run('get')).toMatchObject({ steps: { length: 2 }, body: expect.stringContaining('Friday') })
})

test('parentheses in a file pattern stand for themselves, and a pattern that cannot be matched is named', async () => {
  const { box, run, path } = await saved()
  await run('update', { files: ['app/(auth)/**/+page.ts', 'later'] })
  const list = (file: string) => perform(box, 'runbook list', { file })
  expect([(await list('app/(auth)/in/+page.ts')).total, (await list('app/auth/in/+page.ts')).total]).toEqual([1, 0])
  writeFileSync(path, read(path).replace('later', 'src/@(a|b).ts'))
  expect((await list('src/a.ts')).warnings).toEqual([expect.stringContaining('src/@(a|b).ts is too intricate')])
})
