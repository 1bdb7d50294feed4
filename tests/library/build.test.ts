import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { skillDeclaring } from '../support/declarations.ts'
import { read } from '../support/files.ts'
import { EXAMPLE_LIBRARY, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { writeKit } from './support.ts'

const built = (library: string) =>
  Object.fromEntries(
    readdirSync(join(library, 'indexes')).map((name) => [name, readFileSync(join(library, 'indexes', name))]),
  )

test('gives the same bytes at any path, in any locale, with any line ends and whatever is installed', async () => {
  const [one, other] = [sandbox(), sandbox()]
  const elsewhere = join(other.root, 'İ deep/er')
  cpSync(EXAMPLE_LIBRARY, one.project, { recursive: true })
  cpSync(EXAMPLE_LIBRARY, elsewhere, { recursive: true })
  const skill = 'workflow/skills/write-plan/SKILL.md'
  writeTree(elsewhere, { [skill]: `\uFEFF${read(elsewhere, skill).replaceAll('\n', '\r\n')}` })
  other.install()
  await one.cli(['build', '--indexes'])
  await other.cli(['build', elsewhere, '--indexes'], { env: { LC_ALL: 'tr_TR.UTF-8', TZ: 'Asia/Tokyo' } })

  expect(Object.keys(built(elsewhere))).toHaveLength(6)
  expect(built(elsewhere)).toEqual(built(one.project))
  expect(Buffer.concat(Object.values(built(one.project))).includes(one.root)).toBe(false)
  expect(statSync(join(one.project, 'indexes/map.json')).mode & 0o077).toBe(0)
})

test('--check writes nothing, and says what changed', async () => {
  const box = sandbox()
  writeKit(box, { 'skills/a/SKILL.md': skillFile('First.'), 'skills/b/SKILL.md': skillFile('Second.') })
  expect((await box.cli(['build', '--check'])).code).toBe(1)
  expect(existsSync(join(box.project, 'indexes'))).toBe(false)
  await box.cli(['build'])
  writeTree(box.project, { 'indexes/map.json': read(box.project, 'indexes/map.json').replaceAll('\n', '\r\n') })
  expect((await box.cli(['build', '--check'])).code).toBe(0)

  writeKit(box, {
    'skills/a/SKILL.md': skillDeclaring('Other.', 'extends: [b]'),
    'skills/c/SKILL.md': skillFile('Third.'),
  })
  const { code, stdout } = await box.cli(['build', '--check'])
  expect(code).toBe(1)
  for (const change of ['changed skill kit:a (description)', 'added skill kit:c', 'added kit:a extends kit:b'])
    expect(stdout).toContain(change)
})

test.each([
  [
    'an unknown tag',
    { 'skills/a/SKILL.md': skillDeclaring('A.', 'stacks: [djnago]') },
    /a\/SKILL.md:5: error: .*"django"/,
  ],
  [
    'a dangling target',
    { 'skills/a/SKILL.md': skillDeclaring('A.', 'extends: [kit:bsae]') },
    /a\/SKILL.md:5: error: .*"kit:base"/,
  ],
  ['a cycle', { 'skills/a/SKILL.md': skillDeclaring('A.', 'extends: [a]') }, /a\/SKILL.md:5: error: .*cycle/],
  [
    'a duplicate id',
    {
      'agents/a.md': skillFile('A.', { frontmatter: 'name: x' }),
      'agents/b.md': skillFile('B.', { frontmatter: 'name: x' }),
    },
    /agents\/b.md:3: error: "kit:x" is also the agent at agents\/a.md/,
  ],
  ...[
    ['language', 'pyhton', /json:11: error: Unknown language "pyhton".*"python"/],
    ['language', 'django', /json:11: error: Unknown language "django"/],
    ['implies', 'recat', /json:11: error: Unknown stack "recat".*"react"/],
  ].map(([field, slug, message]) => [
    `"${slug}" in a new stack's ${field}`,
    {
      'skill-graph.json': {
        catalog: { stacks: { ours: { description: 'Ours', kind: 'tool', words: ['ours'], [field]: [slug] } } },
      },
    },
    message,
  ]),
  [
    'a fork that is gone',
    { 'skill-graph.json': { forks: { bsae: { upstream: '../x' } } } },
    /json:3: error: .*"kit:base"/,
  ],
  [
    'a local-only id in a shared file',
    { 'skill-graph.json': { declarations: { base: { precedes: ['local:secret'] } } } },
    /skill-graph.json:5: error: .*local/,
  ],
])('%s fails with its file and line, and writes nothing', async (_, files, message) => {
  const box = sandbox()
  writeKit(box, { 'skills/base/SKILL.md': skillFile('Base.'), ...files })
  expect(await box.cli(['build'])).toMatchObject({ code: 1, stdout: expect.stringMatching(message) })
  expect(existsSync(join(box.project, 'indexes'))).toBe(false)
})

test('a skill and a command of one name are a note', async () => {
  const box = sandbox()
  writeTree(box.project, {
    '.claude/skills/ship/SKILL.md': skillFile('Skill.'),
    '.claude/commands/ship.md': 'Command.',
  })
  const { code, stdout } = await box.cli(['build', '.claude'])
  expect(code).toBe(0)
  expect(stdout).toContain('commands/ship.md:1: note: "ship" is also the skill at skills/ship/SKILL.md')
})

test('a library adds to the catalog, and declares relations of third-party skills', async () => {
  const box = sandbox()
  writeKit(box, {
    'skills/fix/SKILL.md': skillDeclaring('Fix.', 'remediates: [quota]'),
    'skill-graph.json': {
      catalog: { conditions: { quota: { description: 'Out of quota', output: ['QuotaExceeded'] } } },
      declarations: { 'other:plan': { precedes: ['fix'] } },
    },
  })
  await box.cli(['build'])
  const { edges } = JSON.parse(read(box.project, 'indexes/map.json'))
  expect(edges).toContainEqual(expect.objectContaining({ from: 'kit:fix', type: 'remediates', to: 'condition/quota' }))
  expect(edges).toContainEqual(
    expect.objectContaining({ from: 'external/other:plan', to: 'kit:fix', file: 'skill-graph.json' }),
  )
})

test('local-only skills and links out of the checkout reach neither build nor render', async () => {
  const box = sandbox()
  const env = { SKILL_GRAPH_LOCAL_DIR: join(box.project, 'private') }
  writeTree(box.project, {
    'README.md': '<!-- skill-graph:start -->\n<!-- skill-graph:end -->\n',
    'private/skills/mine/SKILL.md': skillFile('Hush one.'),
    '.claude/skills/local:named/SKILL.md': skillFile('Hush two.'),
    '../outside/SKILL.md': skillFile('Hush three.'),
    '.agents/skills/shared/SKILL.md': skillFile('For everyone.'),
  })
  for (const [name, target] of Object.entries({
    a: 'private/skills/mine',
    b: '../outside',
    shared: '.agents/skills/shared',
  }))
    symlinkSync(join(box.project, target), join(box.project, '.claude/skills', name))
  expect((await box.cli(['build'], { env })).stdout.match(/Left out/g)).toHaveLength(3)
  await box.cli(['render'], { env })
  for (const output of [Object.values(built(box.project)).join(), read(box.project, 'README.md')]) {
    expect(output).toContain('For everyone')
    expect(output).not.toMatch(/hush|local:/i)
  }
})

test.each([
  ['indexes', '../elsewhere'],
  ['indexes', '.git'],
  ['indexes/map.json', '../elsewhere/kept'],
])('refuses to write where %s is a link to %s', async (link, target) => {
  const box = sandbox()
  writeKit(box, { 'skills/a/SKILL.md': skillFile('A.'), '../elsewhere/kept': 'mine' })
  mkdirSync(join(box.project, link, '..'), { recursive: true })
  symlinkSync(join(box.project, target), join(box.project, link))
  expect(await box.cli(['build'])).toMatchObject({ code: 2, stderr: expect.stringContaining('leads outside') })
  expect([readdirSync(join(box.home, 'elsewhere')), read(box.home, 'elsewhere/kept')]).toEqual([['kept'], 'mine'])
})

test('a folder with no entries is a mistake, not an empty library', async () => {
  expect(await sandbox().cli(['build'])).toMatchObject({ code: 2, stderr: expect.stringContaining('holds no skill') })
})
