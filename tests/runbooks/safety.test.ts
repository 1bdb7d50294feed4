import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesUnder } from '../support/files.ts'
import { CLI, type Sandbox, sandbox, writeTree } from '../support/sandbox.ts'
import { create, ID, refusal } from './fixtures.ts'

const OUTSIDE = 'leads outside the trusted folders'

/** Kills the process just before its nth change to a file of the project. */
const KILLER = `
const fs = require('node:fs')
let left = Number(process.env.KILL_AT)
for (const name of ['openSync', 'renameSync', 'rmSync', 'chmodSync']) {
  const real = fs[name]
  fs[name] = (path, ...rest) => {
    const changes = name !== 'openSync' || rest[0] === 'w'
    if (changes && String(path).includes('project/.claude') && --left === 0) process.kill(process.pid, 'SIGKILL')
    return real(path, ...rest)
  }
}`

function skillsOf(box: Sandbox) {
  const cwd = join(box.project, '.claude/skills')
  return { folders: readdirSync(cwd), files: filesUnder(cwd) }
}

test.each([
  [['create', 'Fresh', '--description', 'A fresh one']],
  [['update', ID, '--title', 'New', '--tags', 'a']],
  [['attach', ID, 'notes/a.txt', '--content', 'text']],
  [['import']],
  [['delete', ID]],
])('killing runbook %j at any write leaves the old state or the new', async (args) => {
  const box = sandbox()
  await create(box)
  writeTree(box.project, { '.skills/old/skill.md': '# Old\n', '.skills/old/data.txt': 'data' })
  writeTree(box.root, { 'killer.cjs': KILLER })
  const [skills, backup] = [join(box.project, '.claude/skills'), join(box.root, 'backup')]
  cpSync(skills, backup, { recursive: true })
  const states = [skillsOf(box)]
  for (let code = null; code === null; states.push(skillsOf(box))) {
    rmSync(skills, { recursive: true })
    cpSync(backup, skills, { recursive: true })
    const env = { KILL_AT: String(states.length) }
    ;({ code } = await box.exec(process.execPath, ['-r', join(box.root, 'killer.cjs'), CLI, 'runbook', ...args], {
      env,
    }))
  }
  expect(states.length).toBeGreaterThan(2)
  expect(states.at(-1)).not.toEqual(states[0])
  for (const state of states) expect([states[0], states.at(-1)]).toContainEqual(state)
})

test.each(['.claude', '.claude/skills', '.claude/.skill-graph'])(
  'nothing is written through a link at %s',
  async (name) => {
    const box = sandbox()
    const outside = join(box.root, 'outside')
    writeTree(outside, { 'staging/mine': '' })
    mkdirSync(join(box.project, name, '..'), { recursive: true })
    symlinkSync(outside, join(box.project, name))
    expect(await refusal(box, 'runbook', 'create', 'Title', '--description', 'Text')).toContain('link')
    expect(readdirSync(outside, { recursive: true })).toEqual(['staging', 'staging/mine'])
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
  const box = sandbox()
  await create(box)
  const folder = join(box.project, '.claude/skills', ID)
  writeTree(box.project, { 'private/notes.txt': 'private' })
  symlinkSync(join(box.project, 'private'), join(folder, 'door'))
  symlinkSync(join(box.project, 'private/notes.txt'), join(folder, 'notes.txt'))
  expect((await box.json(['runbook', 'get', ID])).attachments).toEqual([])
  for (const name of ['notes.txt', 'door/notes.txt'])
    expect(await refusal(box, 'runbook', 'get', ID, '--attachment', name)).toContain(OUTSIDE)
  expect(await refusal(box, 'runbook', 'attach', ID, 'door/new', '--content', 'x')).toContain(OUTSIDE)
  for (const name of ['../new', join(box.root, 'new'), 'skill.md', '.claude-plugin/plugin.json'])
    expect(await refusal(box, 'runbook', 'attach', ID, name, '--content', 'x', '--replace')).toContain('cannot name')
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
