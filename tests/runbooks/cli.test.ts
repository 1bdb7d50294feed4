import { appendFileSync, existsSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { prompt, skillCall } from '../support/payloads.ts'
import { installed, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { create, ID, REQUEST, refusal } from './fixtures.ts'

test('a runbook is a private skill file that the very next prompt routes to, until it is deleted', async () => {
  const box = installed()
  const { path } = await create(box)
  await box.json(['runbook', 'attach', ID, 'notes.md', '--content', 'hello'])
  expect(path).toBe(join(box.project, '.claude/skills', ID, 'SKILL.md'))
  expect(statSync(path).mode & 0o777).toBe(0o600)
  expect((await box.hook('prompt-submit', prompt(REQUEST))).id).toBe(ID)

  const text = read(path)
  expect((await box.cli(['runbook', 'delete', ID])).stdout).toContain(`runbook restore ${ID}`)
  expect((await box.hook('prompt-submit', prompt(REQUEST, { session_id: 'later' }))).id).toBeUndefined()
  expect((await box.json(['runbook', 'list', '--deleted'])).runbooks).toMatchObject([{ id: ID }])
  expect(read(box.project, '.claude/.skill-graph/.gitignore')).toBe('*\n')

  await box.json(['runbook', 'restore', ID])
  expect(read(path)).toBe(text)
  expect((await box.json(['runbook', 'get', ID])).attachments).toEqual([{ name: 'notes.md', bytes: 5 }])
})

test('an edit in an editor is picked up and kept, and makes an older revision a conflict', async () => {
  const box = sandbox()
  const { path, revision } = await create(box, '--triggers', 'key ceremony')
  appendFileSync(path, '3. Tell the team\n\n## Notes\n\nMine.\n')
  const edited = await box.json(['runbook', 'get', 'Key Ceremony'])
  expect(edited.steps).toHaveLength(3)
  expect(await refusal(box, 'runbook', 'update', ID, '--title', 'X', '--revision', revision)).toContain('Conflict')
  expect(await refusal(box, 'runbook', 'delete', ID, '--revision', revision)).toContain('Conflict')
  await box.json(['runbook', 'update', ID, '--steps', 'One step', '--revision', edited.revision])
  expect(read(path)).toContain('# Rotate signing keys\n\n## Steps\n\n1. One step\n\n## Notes\n\nMine.\n')
})

test('a skill that we did not create is never overwritten, changed, hidden or deleted', async () => {
  const box = sandbox()
  const theirs = skillFile('Theirs')
  writeTree(box.project, { '.claude/skills/theirs/SKILL.md': theirs, '.claude/skills/draft/notes.md': '' })
  writeTree(box.config, { 'skills/personal/SKILL.md': theirs })
  for (const title of ['theirs', 'draft', 'personal'])
    await expect(perform(box, 'runbook create', { title, description: 'Ours' })).rejects.toThrow('exists already')
  for (const name of ['update', 'undo', 'delete', 'attach'])
    await expect(perform(box, `runbook ${name}`, { id: 'theirs', title: 'X' })).rejects.toThrow('is not a runbook')
  expect(read(box.project, '.claude/skills/theirs/SKILL.md')).toBe(theirs)
})

test('links become edges, and a file leads back to the skills that concern it', async () => {
  const box = sandbox()
  const references = 'metadata:\n  skill-graph:\n    references: [src]'
  writeTree(box.project, {
    'src/keys.ts': '',
    '.claude/skills/login/SKILL.md': skillFile('Log in', { frontmatter: references }),
  })
  await create(box, '--files', '*.pem')
  const link = (...args: string[]) => box.json(['runbook', 'link', ID, ...args])
  await Promise.all([
    link('depends-on', 'login'),
    link('references', join(box.project, 'src/keys.ts#rotate')),
    link('references', 'https://example.com/keys'),
  ])
  const { links } = await box.json(['runbook', 'get', ID])
  expect(links.references.sort()).toEqual(['https://example.com/keys', 'src/keys.ts#rotate'])
  expect((await box.json(['contract', 'impact', 'login'])).dependents).toMatchObject([{ id: ID }])

  const concerning = async (file: string) => (await perform(box, 'runbook list', { file })).runbooks.map(({ id }) => id)
  expect(await concerning('./src/keys.ts')).toEqual(['login', ID])
  expect(await concerning('certs/site.pem')).toEqual([ID])
  expect(await concerning('https://example.com/keys#top')).toEqual([ID])
  expect(await concerning('README.md')).toEqual([])

  expect(await refusal(box, 'runbook', 'link', ID, 'related-to', 'logn')).toContain('Did you mean "login"?')
  expect(await refusal(box, 'runbook', 'link', ID, 'references', 'gone.ts')).toContain('does not exist')
  await link('depends-on', 'login', '--remove')
  expect((await box.json(['runbook', 'get', ID])).links['depends-on']).toBeUndefined()
})

test('attachments are added, read, replaced only on request, and removed to the trash', async () => {
  const box = sandbox()
  const { path } = await create(box)
  writeFileSync(join(box.root, 'check.sh'), 'echo ok', { mode: 0o755 })
  await box.json(['runbook', 'attach', ID, '--file', join(box.root, 'check.sh')])
  expect(statSync(join(path, '../check.sh')).mode & 0o777).toBe(0o700)
  expect(await refusal(box, 'runbook', 'attach', ID, 'check.sh', '--content', 'x')).toContain('exists already')
  await box.json(['runbook', 'attach', ID, 'check.sh', '--content', 'echo new', '--replace'])
  expect((await box.cli(['runbook', 'get', ID, '--attachment', 'check.sh'])).stdout).toBe('echo new\n')
  const { keptIn, attachments } = await box.json(['runbook', 'attach', ID, 'check.sh', '--remove'])
  expect([read(keptIn), attachments]).toEqual(['echo new', []])
})

test('of two deleted runbooks with one id, the older can be restored', async () => {
  const box = sandbox()
  for (const step of ['Older step', 'Newer step']) {
    await perform(box, 'runbook create', { title: 'Rotate', description: 'Rotate keys', steps: [step] })
    await perform(box, 'runbook delete', { id: 'rotate' })
  }
  await expect(perform(box, 'runbook restore', { id: 'rotate', copy: 3 })).rejects.toThrow('fewer than 3 times')
  expect(read((await box.json(['runbook', 'restore', 'rotate', '--copy', '2'])).path)).toContain('Older step')
})

test('uses by hand and uses that a hook saw add up', async () => {
  const box = sandbox()
  await create(box)
  await box.hook('post-skill', skillCall(ID))
  await box.json(['runbook', 'bump', ID])
  expect(await box.json(['runbook', 'bump', ID])).toEqual({ id: ID, uses: 3 })
  expect((await box.json(['runbook', 'get', ID, '--usage'])).usage.uses).toBe(3)
})

test('.skills folders are imported with their links and files, once, and a broken one stops no other', async () => {
  const box = sandbox()
  writeTree(box.project, {
    '.skills/Add Endpoint/skill.md': `---\r\nid: add-endpoint\r\nsource: learned\r\nconfidence: 0.6\r\ntriggers: [new route]\r\ntags: api, rest\r\nfilePatterns: ["src/routes/**"]\r\ncreatedAt: 2025-01-01\r\nrelations:\r\n  - {to: setup, kind: depends_on}\r\n  - {to: "src/app.ts::App", kind: relates_to, graph: code}\r\n---\r\n\r\n# Add an endpoint\r\n\r\nHow to add a route.\r\n\r\n## Steps\r\n1. Write it\r\n2. Test it\r\n`,
    '.skills/Add Endpoint/attachments/template.ts': 'x',
    '.skills/setup/skill.md': 'Install the tools.\n',
    '.skills/broken/skill.md': '---\nconfidence: high\n---\n',
  })
  const { code, stdout } = await box.cli(['runbook', 'import', '--json'])
  expect(code).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject([
    { id: 'add-endpoint', ignored: ['createdAt'] },
    { problem: expect.stringContaining('not a number from 0 to 1') },
    { id: 'setup' },
  ])
  expect(await box.json(['runbook', 'get', 'add-endpoint'])).toMatchObject({
    title: 'Add an endpoint',
    description: 'How to add a route.',
    steps: ['Write it', 'Test it'],
    triggers: ['new route'],
    tags: ['api', 'rest'],
    files: ['src/routes/**'],
    source: 'learned',
    confidence: 0.6,
    links: { 'depends-on': ['setup'], references: ['src/app.ts#App'] },
    attachments: [{ name: 'attachments/template.ts' }],
  })
  expect((await box.json(['runbook', 'import']))[0].problem).toContain('exists already')
  expect(existsSync(join(box.project, '.skills/setup/skill.md'))).toBe(true)
})
