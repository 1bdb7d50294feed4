import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { compileLibrary } from '../../src/features/curation/library.ts'
import { filesUnder } from '../support/files.ts'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { gitRepo } from './support.ts'

const SHARED = skillFile('Deploy the service.')
const PRIVATE = skillFile('Hush, the acquisition plan.', { frontmatter: 'name: hush' })

test('nothing that git ignores reaches what is written for a library, which is the same as in a clone', async () => {
  const box = sandbox()
  const { git, commit } = gitRepo(box, box.project)
  commit({
    '.gitignore': '*hush*\n.mcp.json\n/.claude/settings.json\n/.claude/skills/ship\nskills-lock.json\n',
    'README.md': '<!-- skill-graph:start -->\n<!-- skill-graph:end -->\n',
    '.claude/skills/deploy/SKILL.md': SHARED,
    '.claude/skills/group/twin/SKILL.md': SHARED,
    '.claude/commands/ship.md': skillFile('Ship a release.'),
  })
  git('clone', '--quiet', '.', '../clone')
  writeTree(box.project, {
    '.claude/skills/hush/SKILL.md': PRIVATE,
    '.claude/skills/ship/SKILL.md': PRIVATE,
    '.claude/skills/hush-group/twin/SKILL.md': PRIVATE,
    '.claude/skills/hush-huge/SKILL.md': 'x'.repeat(2 ** 20 + 1),
    '.claude/skills/hush-loose.md': PRIVATE,
    '.claude/agents/hush.md': PRIVATE,
    '.claude/settings.json': { hooks: { Stop: [{ matcher: 'hush', hooks: [{ command: 'true' }] }] } },
    '.mcp.json': { mcpServers: { hush: {} } },
    'skills-lock.json': { skills: { deploy: { source: 'hush/hush', sourceType: 'github' } } },
    'hush-plugin/.claude-plugin/plugin.json': { name: 'hush' },
  })
  symlinkSync('hush', join(box.project, '.claude/skills/linked'))

  expect((await box.cli(['build'])).stdout).toContain('.claude/skills/hush/SKILL.md: note: Left out: git ignores it.')
  for (const command of ['render', 'export --library . --out map.dot', 'view --library .'])
    expect((await box.cli(command.split(' '))).code).toBe(0)
  expect((await box.json(['audit', '--offline'])).findings).toEqual([
    { check: 'load', message: expect.stringMatching(/^.claude\/skills\/group\/twin/) },
  ])
  git('add', '--all')
  expect(git('grep', '--cached', '-il', 'hush')).toBe('.gitignore')
  await box.cli(['build', '../clone'])
  expect(filesUnder(join(box.project, 'indexes'))).toEqual(filesUnder(join(box.home, 'clone/indexes')))
})

test.each([
  ['.git/info/exclude', { '.git/info/exclude': 'mine\n' }, '.', ['open']],
  ['a nested file with CRLF', { '.claude/skills/.gitignore': '\uFEFF*\r\n!open/\r\n!open/*\r\n' }, '.', ['open']],
  ["the skill's own file", { '.claude/skills/mine/.gitignore': '*' }, '.claude/skills', ['open']],
  ['a rule above the library', { '.gitignore': '/.claude/skills/mine/SKILL.md' }, '.claude', ['open']],
  ['a rule for all of .claude', { '.gitignore': '.claude/' }, '.claude', []],
])('a skill is left out by %s', (_, rules, library, ids) => {
  const box = sandbox()
  gitRepo(box, box.project)
  writeTree(box.project, { '.claude/skills/open/SKILL.md': SHARED, '.claude/skills/mine/SKILL.md': PRIVATE, ...rules })
  expect(compileLibrary(join(box.project, library)).inventory.entries.map(({ id }) => id)).toEqual(ids)
})

test("the user's global rules and a nested repo's count, and a tracked skill is shared whatever they say", async () => {
  const box = sandbox()
  const { git } = gitRepo(box, box.project)
  const nested = gitRepo(box, join(box.project, 'commands'))
  nested.commit({ '.gitignore': 'own.md', 'own.md': PRIVATE, 'open.md': SHARED })
  writeTree(box.home, { '.config/git/ignore': 'my-*' })
  writeTree(box.project, { 'skills/my-plan/SKILL.md': PRIVATE, 'skills/my-forced/SKILL.md': SHARED })
  git('add', '--force', 'skills/my-forced')
  expect((await box.json(['export', '--library', '.'])).text.match(/(?<=^ {2}")[\w-]+(?=" \[)/gm)).toEqual([
    'my-forced',
    'open',
  ])
})

test('a library that the repo around it ignores whole is read, but writes nothing into that repo', async () => {
  const box = sandbox()
  gitRepo(box, box.project).commit({
    '.gitignore': 'vendor',
    'README.md': '<!-- skill-graph:start -->\n<!-- skill-graph:end -->\n',
    'vendor/kit/skills/deploy/SKILL.md': SHARED,
  })
  expect((await box.json(['build', 'vendor/kit'])).entries).toBe(1)
  expect((await box.cli(['render', 'README.md', '--library', 'vendor/kit'])).stderr).toContain('leads outside')
})

test('without git, a repo is refused rather than published', async () => {
  const box = sandbox()
  gitRepo(box, box.project).commit({ 'skills/deploy/SKILL.md': SHARED })
  const ran = await box.cli(['build'], { env: { PATH: box.home } })
  expect(ran).toMatchObject({ code: 2, stderr: expect.stringContaining('needs git') })
})

test("the ledger entry and baseline of an ignored skill stay out of the project, and out of others' reports", async () => {
  const box = sandbox()
  const { git, commit } = gitRepo(box, box.project)
  commit({ '.gitignore': 'hush', '.claude/skills/hush/SKILL.md': PRIVATE, '../original/SKILL.md': PRIVATE })
  await box.json(['drift', 'add', 'hush', '--upstream', '../original'])
  expect(git('status', '--porcelain')).toBe('')
  expect((await box.json(['drift'])).forks).toMatchObject([{ id: 'hush', verdict: 'in-sync' }])
  expect(await box.json(['drift'], { cwd: box.root })).toMatchObject({ forks: [], problems: [] })
})
