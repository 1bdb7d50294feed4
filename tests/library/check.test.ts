import { cpSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { skillDeclaring } from '../support/declarations.ts'
import { read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { EXAMPLE_LIBRARY, REPO, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { gitRepo } from './support.ts'

const TUNING = 'backend/skills/postgres-tuning/SKILL.md'
const REFERRALS = 'growth/skills/referral-program/SKILL.md'
const ORIGINAL = read(EXAMPLE_LIBRARY, TUNING)
const PROMPT = 'set up a referral program so customers invite friends'
const CASES = { 'growth/skills/referral-program/evals/evals.json': { evals: [{ prompt: PROMPT }] } }
const OLD_FAULTS = {
  'backend/skills/group/deep/SKILL.md': skillFile('Lies too deep.'),
  'backend/skills/typo/SKILL.md': skillDeclaring('Has a typo.', 'stacks: [djnago]'),
  'growth/skills/old-copy/SKILL.md': ORIGINAL,
}

/** The example library with `files` on main, and a branch checked out. */
function branched(files = {}, folder = '.') {
  const box = sandbox()
  const repo = gitRepo(box, box.project)
  const library = join(box.project, folder)
  cpSync(EXAMPLE_LIBRARY, library, { recursive: true })
  repo.commit(files)
  repo.git('checkout', '--quiet', '-b', 'change')
  const check = (base = 'main') => perform(box, 'check', { base, dir: library })
  const errors = async () =>
    (await check()).findings.filter(({ severity }) => severity === 'error').map(({ rule, path }) => `${rule} ${path}`)
  return { box, repo, check, errors }
}

test('old findings are only counted, also where their files are edited or moved', async () => {
  const { box, repo, check } = branched(OLD_FAULTS)
  repo.git('mv', 'backend/skills/group', 'backend/skills/shelf')
  repo.commit({ 'backend/skills/typo/SKILL.md': skillDeclaring('Has a typo.\nlicense: MIT', 'stacks: [djnago]') })
  writeTree(box.project, { [TUNING]: `${ORIGINAL}\nMeasure again.\n` })
  renameSync(join(box.project, 'growth/skills/old-copy'), join(box.project, 'growth/skills/renamed'))
  const status = repo.git('status', '--porcelain')
  expect(await check()).toMatchObject({ ok: true, findings: [], changed: 3, old: { files: 2, duplicates: 1 } })
  expect(repo.git('status', '--porcelain')).toBe(status)
})

test.each([
  ['nested-too-deep', 'growth/skills/a/b/SKILL.md', skillFile('Too deep.')],
  ['wrong-case', 'growth/skills/a/skill.md', skillFile('Lower case.')],
  ['broken-frontmatter', REFERRALS, '---\ndescription: Never closed.\n'],
  ['dropped-declaration', 'backend/skills/typo/SKILL.md', skillDeclaring('Has a typo.', 'stacks: [pyhton]')],
  ['duplicate', 'workflow/skills/new-copy/SKILL.md', ORIGINAL],
  ['manifest-refused', 'growth/.claude-plugin/plugin.json', { name: 'growth', skills: 'skills' }],
  ['invalid-json', '.claude-plugin/marketplace.json', '{"plugins": [],}'],
  ['unlisted', 'mobile/.claude-plugin/plugin.json', { name: 'mobile' }],
  ['invalid-json', 'growth/.claude-plugin/plugin.json', '{"name": "growth",}'],
])('a new %s fails among old findings', async (rule, path, content) => {
  const { box, errors } = branched(OLD_FAULTS)
  writeTree(box.project, { [path]: content })
  expect(await errors()).toEqual([`${rule} ${path}`])
})

test('removing a skill breaks the unchanged declaration that names it', async () => {
  const { box, errors } = branched({
    'backend/skills/x/SKILL.md': skillDeclaring('More.', 'extends: [postgres-tuning]'),
  })
  rmSync(join(box.project, TUNING))
  expect(await errors()).toContain('dropped-declaration backend/skills/x/SKILL.md')
})

test('an edit behind a link is seen, and an ignored draft is not', async () => {
  const { box, repo, errors } = branched({ 'shared/SKILL.md': skillFile('Sort the post.'), '.gitignore': 'drafts/\n' })
  symlinkSync('../../shared', join(box.project, 'growth/skills/linked'))
  repo.commit()
  repo.git('branch', '--force', 'main')
  writeTree(box.project, { 'shared/SKILL.md': ORIGINAL, 'growth/skills/drafts/deep/skill.md': ORIGINAL })
  expect(await errors()).toEqual(['duplicate growth/skills/linked/SKILL.md'])
})

test("a new skill that takes another's prompts fails, and is the one annotated", async () => {
  const { box, check } = branched(CASES)
  expect(await check()).toMatchObject({ ok: true, old: { triggerTests: 0 } })
  const taker = 'growth/skills/invite-friends/SKILL.md'
  writeTree(box.project, {
    [taker]: skillFile(`Use when asked to "${PROMPT}".`, { frontmatter: `triggers: [${PROMPT}]` }),
  })
  expect((await check()).findings).toContainEqual(
    expect.objectContaining({
      rule: 'trigger-test',
      severity: 'error',
      path: taker,
      message: expect.stringContaining(PROMPT),
    }),
  )
})

test("with no cases, a new skill that takes another's quoted phrase fails", async () => {
  const phrase = 'prune the apple orchard in winter'
  const { box, check } = branched({ 'growth/skills/garden/SKILL.md': skillFile(`Garden chores. Use on "${phrase}".`) })
  expect((await check()).triggerTests).toBe(0)
  const frontmatter = `triggers: [${phrase}]`
  writeTree(box.project, {
    'growth/skills/prune-apple-orchard/SKILL.md': skillFile(
      'Winter pruning of fruit trees, with cuts by age and variety.',
      { frontmatter },
    ),
  })
  expect((await check()).findings).toMatchObject([{ rule: 'trigger-test', severity: 'error' }])
})

test('a test that already failed is counted, and a new one that fails only warns', async () => {
  const cases = (...prompts: string[]) => ({
    'growth/skills/referral-program/evals/evals.json': prompts.map((prompt) => ({ prompt })),
  })
  const { repo, check } = branched(cases('water the plants'))
  repo.commit(cases('water the plants', 'feed the cat'))
  expect(await check()).toMatchObject({ ok: true, findings: [{ severity: 'warning' }], old: { triggerTests: 1 } })
})

test('generated files are checked only where the library keeps them', async () => {
  const { box, repo, errors } = branched({ 'README.md': '<!-- skill-graph:start -->\n<!-- skill-graph:end -->\n' })
  expect(await errors()).toEqual([])
  await perform(box, 'build')
  await perform(box, 'render')
  repo.commit()
  repo.git('branch', '--force', 'main')
  repo.commit({ 'growth/skills/new/SKILL.md': skillFile('Sort the post.') })
  expect(await errors()).toEqual(['stale indexes/map.json', 'stale README.md'])
})

test('what the base has mended since is not laid at the branch, and a first library has no base', async () => {
  const { box, repo, check } = branched(OLD_FAULTS)
  repo.git('checkout', '--quiet', 'main')
  rmSync(join(box.project, 'backend/skills/group'), { recursive: true })
  repo.commit()
  repo.git('checkout', '--quiet', 'change')
  repo.commit({ 'fresh/skills/a/SKILL.md': skillFile('Sort the post.') })
  expect((await check()).ok).toBe(true)
  expect(await perform(box, 'check', { base: 'main', dir: join(box.project, 'fresh') })).toMatchObject({
    ok: true,
    changed: 1,
  })
  await expect(check('mian')).rejects.toThrow('"mian" is no branch')
})

test.each([
  ["GitHub's trial merge", 'merge', 'refs/pull/1/merge'],
  ["the branch's own tip", 'change', 'refs/heads/change'],
])("the action's script annotates a shallow checkout of %s", async (_, branch, ref) => {
  const { box, repo } = branched({ 'lib/growth/skills/old/deep/SKILL.md': skillFile('Old.') }, 'lib')
  repo.commit({ 'lib/growth/skills/a,b/100%/SKILL.md': skillFile('Too deep.') })
  repo.git('checkout', '--quiet', 'main')
  repo.commit({ 'notes.md': 'Later.' })
  repo.git('checkout', '--quiet', '-b', 'merge')
  repo.git('merge', '--quiet', '--no-ff', '--no-edit', 'change')
  const cwd = join(box.root, 'runner')
  repo.git('clone', '--quiet', '--depth=1', `--branch=${branch}`, `file://${box.project}`, cwd)
  const env = {
    LIBRARY: 'lib',
    EVENT_BASE: repo.git('rev-parse', 'main'),
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION_PATH: REPO,
    GITHUB_REF: ref,
    GITHUB_SHA: repo.git('rev-parse', branch),
  }
  const [{ run }] = parse(read(REPO, 'action.yml')).runs.steps
  const { code, stdout, stderr } = await box.exec('bash', ['-eo', 'pipefail', '-c', run], { cwd, env })
  expect([code, stderr]).toEqual([1, ''])
  expect(stdout.match(/^::.*?::/gm)).toEqual([
    '::error file=lib/growth/skills/a%2Cb/100%25/SKILL.md,line=1,title=skill-graph nested-too-deep::',
  ])
})

test('a new entry fails where the manifest lists its neighbours by name and forgets it', async () => {
  const { box, errors } = branched({
    'growth/.claude-plugin/plugin.json': { name: 'growth', skills: ['./picked/one'], agents: ['./agents/one.md'] },
    'growth/picked/one/SKILL.md': skillFile('Resizes photos.'),
    'growth/picked/left-out/SKILL.md': skillFile('Mixes audio.'),
    'growth/agents/one.md': skillFile('Plans picnics.'),
  })
  writeTree(box.project, {
    'growth/picked/two/SKILL.md': skillFile('Encodes video.'),
    'growth/picked/drafts/three/SKILL.md': skillFile('Tunes pianos.'),
    'growth/agents/two.md': skillFile('Books flights.'),
    'growth/agents/README.md': '# Agents',
  })
  expect(await errors()).toEqual(['unlisted growth/picked/two/SKILL.md', 'unlisted growth/agents/two.md'])
})

test('old findings stay old when the whole library moves', async () => {
  const { box, repo } = branched({ 'first/backend/skills/group/deep/SKILL.md': skillFile('Too deep.') }, 'first')
  repo.git('mv', 'first', 'second')
  const result = await perform(box, 'check', { base: 'main', dir: join(box.project, 'second') })
  expect(result).toMatchObject({ findings: [], old: { files: 1 } })
})
