import { cpSync, existsSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { regressions } from '../../src/features/curation/audit/metrics.ts'
import { skillDeclaring } from '../support/declarations.ts'
import { read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { prompt, REFERRAL_PROMPT, skillCall } from '../support/payloads.ts'
import { EXAMPLE_LIBRARY, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { gitRepo } from './support.ts'

const METRICS = '.skill-graph/metrics.jsonl'
const REFERRALS = 'growth/skills/referral-program/SKILL.md'

function withLibrary() {
  const box = sandbox()
  cpSync(EXAMPLE_LIBRARY, box.project, { recursive: true })
  const lines = () => read(box.project, METRICS).trim().split('\n')
  const checks = async (...args: string[]) => (await box.json(['audit', ...args])).findings.map(({ check }) => check)
  return { box, lines, checks }
}

test('is quiet when all is well, and appends one line for each run', async () => {
  const { box, lines, checks } = withLibrary()
  expect(await checks()).toEqual([])
  expect(await box.cli(['audit', '--fix'])).toMatchObject({ code: 0, stdout: expect.stringContaining('Rebuilt') })
  expect(await box.cli(['audit'])).toEqual({ code: 0, stdout: '', stderr: '' })
  expect(lines().map((line) => JSON.parse(line))).toMatchObject([
    { stale: false },
    { stale: true },
    { stale: false, prompts: null, usage: null },
  ])
})

test('a map is out of date only in a library that keeps one', async () => {
  const { box } = withLibrary()
  const findings = async () => (await perform(box, 'audit', { offline: true })).findings
  expect(await findings()).toEqual([])
  await perform(box, 'build')
  writeTree(box.project, { [REFERRALS]: skillFile('Design a referral scheme.') })
  expect(await findings()).toEqual([{ check: 'stale', message: 'indexes/map.json' }])
})

test('--commit commits the rebuilt files alone, and stops', async () => {
  const { box, lines } = withLibrary()
  const { git, commit } = gitRepo(box, box.project)
  const readme = '<!-- skill-graph:start -->\n<!-- skill-graph:end -->\n'
  commit({ 'README.md': readme })
  writeTree(box.project, { 'staged.txt': 'Mine.', 'README.md': `${readme}Unfinished.` })
  git('add', 'staged.txt')
  expect((await box.cli(['audit', '--fix', '--commit'])).stderr).toContain('Uncommitted edits in README.md')

  git('checkout', '--quiet', 'README.md')
  expect(await box.json(['audit', '--fix', '--commit'])).toMatchObject({ committed: true })
  expect(git('status', '--porcelain')).toBe('A  staged.txt')
  expect(existsSync(join(box.project, METRICS))).toBe(false)
  expect(await box.json(['audit', '--fix', '--commit'])).toMatchObject({ committed: false, findings: [] })
  expect(lines()).toHaveLength(1)
})

test('--commit builds from the last commit, submodules included, and leaves drafts and edits out', async () => {
  const { box } = withLibrary()
  const { git, commit } = gitRepo(box, box.project)
  const module = gitRepo(box, join(box.root, 'module'))
  module.commit({ 'SKILL.md': skillFile('Glaze pottery.') })
  git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', module.folder, 'growth/skills/glaze')
  commit({ 'README.md': '<!-- skill-graph:start -->\n<!-- skill-graph:end -->\n' })
  writeTree(box.project, {
    'growth/skills/draft/SKILL.md': skillFile('Hush, a draft.'),
    'growth/skills/glaze/SKILL.md': skillFile('Hush, an edit in a submodule.'),
    [REFERRALS]: skillFile('Hush, a staged edit.'),
  })
  git('add', REFERRALS)
  rmSync(join(box.project, 'growth/skills/pricing-tiers'), { recursive: true })
  const status = git('status', '--porcelain')

  expect(await box.json(['audit', '--commit', '--offline'])).toMatchObject({ committed: true })
  expect(git('status', '--porcelain')).toBe(status)
  const readme = git('show', 'HEAD:README.md')
  expect(readme).toMatch(/Glaze pottery.*pricing-tiers/s)
  expect(readme + git('show', 'HEAD:indexes/map.json')).not.toContain('Hush')
  expect(await box.json(['audit', '--fix', '--commit', '--offline'])).toMatchObject({ committed: false, rebuilt: [] })

  git('-c', 'protocol.file.allow=always', 'clone', '--quiet', '--recurse-submodules', '.', '../clone')
  expect((await box.cli(['build', '../clone', '--check'])).code).toBe(0)
})

test('reports a new overlap once, and drift, unroutable entries and errors until they are mended', async () => {
  const { box, checks } = withLibrary()
  await box.cli(['audit', '--fix'])
  writeTree(box.project, {
    'growth/skills/invite-rewards/SKILL.md': read(box.project, REFERRALS).replace('referral-program', 'invite-rewards'),
    'growth/skills/it/SKILL.md': skillFile('The.'),
    'skill-graph.json': { forks: { 'growth:it': { upstream: 'gone' } } },
  })
  expect(await checks('--fix')).toEqual(['drift', 'overlap', 'unroutable'])
  expect(await checks('--offline')).toEqual(['unroutable'])
  writeTree(box.project, { 'growth/skills/it/SKILL.md': skillDeclaring('Plan garden beds.', 'extends: [nothing]') })
  expect(await box.cli(['audit', '--fix'])).toMatchObject({ code: 1, stdout: expect.stringContaining('it/SKILL.md:5') })
})

test("flags a fall in the eval's figures, past a run without cases and a line that a merge broke", async () => {
  const { box, lines } = withLibrary()
  writeTree(box.project, {
    'cases.jsonl': JSON.stringify({ prompt: REFERRAL_PROMPT, expected: ['growth:referral-program'] }),
  })
  const audit = () => box.cli(['audit', '--fix', '--cases', 'cases.jsonl'])
  await audit()
  await box.cli(['audit'])
  writeTree(box.project, {
    [METRICS]: `${lines().join('\r\n')}\r\n>>>>>>> theirs`,
    [REFERRALS]: skillDeclaring('Switched off.', 'contract: { lifecycle: inactive }'),
  })
  expect(await audit()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Right suggestions: 0.0%, was 100.0%'),
  })
  expect(lines()).toHaveLength(4)
})

test('the line has acceptance rates and misses, and no prompt', async () => {
  const { box, lines } = withLibrary()
  box.install(box.project)
  await box.cli(['refresh'])
  await box.hook('prompt-submit', prompt(REFERRAL_PROMPT))
  for (const skill of ['growth:referral-program', 'backend:postgres-tuning'])
    await box.hook('post-skill', skillCall(skill))
  await box.cli(['audit'])
  expect(JSON.parse(lines()[0] ?? '').usage).toMatchObject({ acceptanceByHook: { 'prompt-submit': 1 }, misses: 1 })
  expect(lines()[0]).not.toContain('referral')
})

test('writes no metrics through a dangling link', async () => {
  const { box } = withLibrary()
  writeTree(box.project, { '.skill-graph/keep': '' })
  symlinkSync(join(box.home, 'planted'), join(box.project, METRICS))
  await box.cli(['audit'])
  expect(existsSync(join(box.home, 'planted'))).toBe(false)
})

test.each([
  [100, 0.5, 0.3, 1],
  [100, 0.5, 0.46, 0],
  [5, 0.8, 0.2, 0],
  [100, null, 0.2, 0],
])('over %d suggestions, acceptance from %s to %s gives %d regressions', (suggested, was, is, count) => {
  const usage = (acceptance) => ({ suggested, acceptance, acceptanceByHook: {}, misses: 0, missedUses: 0 })
  expect(regressions({ usage: usage(was) }, { prompts: null, failures: null, usage: usage(is) })).toHaveLength(count)
})
