import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { withLock } from '../../src/base/lock.ts'
import { filesUnder, read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { sandbox, writeTree } from '../support/sandbox.ts'
import { fillDiskAtEveryWrite, killAtEveryChange } from '../support/write-faults.ts'
import { create, ID, refusal, saved } from './fixtures.ts'

const OUTSIDE = 'leads outside the trusted folders'

const WRITES = [
  ['create', ['Fresh', '--description', 'A fresh one'], { title: 'Fresh', description: 'A fresh one' }],
  ['update', [ID, '--title', 'New'], { title: 'New' }],
  ['attach', [ID, 'a.txt', '--content', 'new', '--replace'], { name: 'a.txt', content: 'new', replace: true }],
  ['undo', [ID], {}],
  ['import', [], {}],
] as const

/** A runbook with an attachment and one change behind it, and a folder to import. */
async function inUse() {
  const { box, run } = await saved()
  writeTree(box.project, {
    [`.claude/skills/${ID}/a.txt`]: 'old',
    '.skills/old/skill.md': '# Old\n',
    '.skills/old/data.txt': 'data',
  })
  const [folder, backup] = [join(box.project, '.claude'), join(box.root, 'backup')]
  const skills = () => ({ folders: readdirSync(join(folder, 'skills')), files: filesUnder(join(folder, 'skills')) })
  const first = skills()
  await run('update', { tags: ['ops'] })
  cpSync(folder, backup, { recursive: true })
  const reset = () => {
    rmSync(folder, { recursive: true })
    cpSync(backup, folder, { recursive: true })
  }
  return { box, run, folder, skills, reset, first, before: skills() }
}

// Each kill costs a process, and `create` and `attach` write through the same code as `import` and `update`.
test.each(WRITES.filter(([name]) => name !== 'create' && name !== 'attach'))(
  'runbook %s, killed at any change, leaves the old state or the new',
  async (name, args) => {
    const { box, run, folder, skills, reset, first, before } = await inUse()
    const states: unknown[] = []
    const kinds = await killAtEveryChange(box, ['runbook', name, ...args], {
      folder,
      reset,
      async check() {
        states.push(skills())
        // What the kill left behind stops no later command, and misleads no undo.
        if (name !== 'update') return
        const wasMade = !isDeepStrictEqual(skills(), before)
        await run('undo')
        expect(skills()).toEqual(wasMade ? before : first)
      },
    })
    expect(kinds).toEqual(expect.arrayContaining(['write', 'rename']))
    expect(skills()).not.toEqual(before)
    for (const state of states) expect([before, skills()]).toContainEqual(state)
  },
)

test.each(WRITES)('runbook %s, on a disk that fills up, fails and changes nothing', async (name, _, input) => {
  const { run, folder, reset } = await inUse()
  const before = filesUnder(folder)
  const work = async () => {
    const result = await run(name, input)
    if (result[0]?.problem) throw new Error(result[0].problem)
  }
  const writes = await fillDiskAtEveryWrite(work, {
    folder,
    reset,
    check: (error) =>
      expect([error?.message, filesUnder(folder)]).toEqual([expect.stringContaining('no room'), before]),
  })
  expect(writes).toBeGreaterThan(0)
})

test('a change that was saved is reported as saved, also where the indexes have no room', async () => {
  const { box, path } = await saved()
  const warnings: string[] = []
  let round = 0
  await fillDiskAtEveryWrite(
    () =>
      perform(
        box,
        'runbook update',
        { id: ID, title: `Title ${++round}` },
        { progress: (text) => warnings.push(text) },
      ),
    {
      folder: box.state,
      reset: () => perform(box, 'runbook list'),
      check: (error) => expect([error, read(path)]).toEqual([undefined, expect.stringContaining(`# Title ${round}`)]),
    },
  )
  expect(warnings.join()).toContain('saved, but')
})

test('two config folders that save in one project lose no file and no change', async () => {
  const { box, run } = await saved()
  const accounts = ['alpha', 'beta']
  const files = (name: string) => Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`${name}-${at}.txt`, name]))
  for (const name of accounts) writeTree(join(box.root, name, name), { 'skill.md': `# ${name}\n`, ...files(name) })
  const everyone = (args: (name: string) => string[]) =>
    Promise.all(
      accounts.map((name) =>
        box.json(['runbook', ...args(name)], { env: { CLAUDE_CONFIG_DIR: join(box.home, name) } }),
      ),
    )

  await everyone((name) => ['import', join(box.root, name)])
  for (const name of accounts)
    expect(filesUnder(join(box.project, '.claude/skills', name))).toEqual({
      ...files(name),
      'SKILL.md': expect.stringContaining(name),
    })

  // Both wait for this lock, so that they then want it at the same moment.
  const { updates } = await withLock(join(box.project, '.claude/.skill-graph/shelf.lock'), async () => {
    const updates = everyone((name) => ['update', ID, '--add-steps', name])
    await expect
      .poll(() => accounts.every((name) => existsSync(join(box.home, name, 'skill-graph/runbooks.lock'))), {
        timeout: 20_000,
      })
      .toBe(true)
    return { updates }
  })
  await updates
  expect((await run('get')).steps.slice(2).sort()).toEqual(accounts)
})

test.each(['.claude', '.claude/skills', '.claude/.skill-graph'])(
  'nothing is written through a link at %s',
  async (name) => {
    const box = sandbox()
    const outside = join(box.root, 'outside')
    writeTree(outside, { 'drafts/mine': '' })
    mkdirSync(join(box.project, name, '..'), { recursive: true })
    symlinkSync(outside, join(box.project, name))
    expect(await refusal(box, 'runbook', 'create', 'Title', '--description', 'Text')).toContain('link')
    expect(readdirSync(outside, { recursive: true })).toEqual(['drafts', 'drafts/mine'])
  },
)

test("a skill that a link leads out to is not read until the user's own settings trust it", async () => {
  const box = sandbox()
  await create(box)
  const [folder, outside] = [join(box.project, '.claude/skills', ID), join(box.root, 'outside')]
  renameSync(folder, outside)
  symlinkSync(outside, folder)
  writeTree(box.project, { 'skill-graph.json': { trustedRoots: [outside] } })
  for (const args of [
    ['runbook', 'get'],
    ['runbook', 'delete'],
    ['contract', 'instructions'],
  ])
    expect(await refusal(box, ...args, ID)).toContain(OUTSIDE)
  writeTree(box.state, { 'skill-graph.json': { trustedRoots: [outside] } })
  expect((await box.json(['contract', 'instructions', ID])).instructions).toContain('Revoke the old key')
})

test("attachments stay inside the runbook's folder", async () => {
  const { box, run } = await saved()
  const folder = join(box.project, '.claude/skills', ID)
  writeTree(box.project, { 'private/notes.txt': 'private' })
  symlinkSync(join(box.project, 'private'), join(folder, 'door'))
  symlinkSync(join(box.project, 'private/notes.txt'), join(folder, 'notes.txt'))
  expect((await run('get')).attachments).toEqual([])
  for (const attachment of ['notes.txt', 'door/notes.txt'])
    await expect(run('get', { attachment })).rejects.toThrow(OUTSIDE)
  await expect(run('attach', { name: 'door/new', content: 'x' })).rejects.toThrow(OUTSIDE)
  for (const name of ['../new', join(box.root, 'new'), 'skill.md', '.claude-plugin/plugin.json'])
    await expect(run('attach', { name, content: 'x', replace: true })).rejects.toThrow('cannot name')
  expect(existsSync(join(box.project, 'private/new'))).toBe(false)
})

test.each([
  [['!!!'], 'letters or digits'],
  [['Title', '--slug', '../up'], 'cannot name a runbook'],
  [['Title', '--confidence', '1.5'], '"confidence" must be <= 1'],
  [['x'.repeat(201)], 'more than 200 characters'],
  [['Title', '--files', '*a*a*a*a*b'], 'too intricate'],
])('create %j is refused and writes nothing', async (args, message) => {
  const box = sandbox()
  expect(await refusal(box, 'runbook', 'create', ...args, '--description', 'Text')).toContain(message)
  expect(existsSync(join(box.project, '.claude'))).toBe(false)
})
