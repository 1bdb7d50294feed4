import { cpSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readBaseline, saveBaseline } from '../../src/features/curation/drift/snapshot.ts'
import { read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { REPO, sandbox, writeTree } from '../support/sandbox.ts'
import { gitRepo } from './support.ts'

const SKILL = '---\nname: tdd\ndescription: Write the test first.\n---\n\nRed, green.\n'
const INSTALLED = {
  'SKILL.md': SKILL,
  'README.md': 'hi\n',
  'references/notes.md': 'Notes.\r\n',
  'scripts/Run.sh': 'echo run\n',
}
/** The `skills` CLI and `gh skill` 2.102 wrote the files in fixtures/installers when they installed this folder. */
const PUBLISHED = { ...INSTALLED, 'metadata.json': '{}\n', 'references/metadata.json': '{}\n' }
const written = (name: string) => read(REPO, `tests/fixtures/installers/${name}`)

function forked(path = 'pack/tdd', home: 'project' | 'home' = 'project') {
  const box = sandbox()
  const upstream = gitRepo(box, join(box.root, 'up'))
  const publish = (files: Record<string, string>) => {
    writeTree(join(upstream.folder, path), files)
    upstream.commit()
  }
  publish(PUBLISHED)
  const copy = join(box[home], '.claude/skills/tdd')
  const state = async () => (await perform(box, 'drift', { diff: true })).forks[0]
  return { box, upstream, publish, copy, state }
}

test.each([
  ['a repository', (folder: string) => ({ upstream: folder, ref: 'HEAD', path: 'pack/tdd' })],
  ['a folder of a checkout', (folder: string) => ({ upstream: join(folder, 'pack/tdd') })],
  ['one file of a checkout', (folder: string) => ({ upstream: join(folder, 'pack/tdd/SKILL.md') })],
])('an untouched copy of an old commit of %s is shown the fixes that it missed', async (_, source) => {
  const { box, upstream, publish, copy, state } = forked()
  publish({ 'SKILL.md': `${SKILL}Refactor.\n` })
  const commit = upstream.git('rev-parse', 'HEAD')
  cpSync(join(upstream.folder, 'pack/tdd'), copy, { recursive: true })
  publish({ 'SKILL.md': `${SKILL}Refactor.\nRepeat.\n` })

  expect(await perform(box, 'drift add', { id: 'tdd', ...source(upstream.folder) })).toMatchObject({ commit })
  expect(await state()).toMatchObject({
    verdict: 'upstream-moved',
    diff: expect.stringContaining(' Refactor.\n+Repeat.'),
  })
  await perform(box, 'drift accept', { id: 'tdd' })
  expect((await state()).verdict).toBe('local-only')
})

test.each(['pack/tdd', 'pack/tdd/SKILL.md'])(
  'a copy from before two moves of %s is shown the fix that it missed',
  async (path) => {
    const { box, upstream, publish, copy, state } = forked('first')
    cpSync(join(upstream.folder, 'first'), copy, { recursive: true })
    publish({ 'SKILL.md': `${SKILL}Refactor.\n` })
    upstream.git('mv', 'first', 'tdd')
    upstream.commit({ 'pack/README.md': 'Skills.' })
    upstream.git('mv', 'tdd', 'pack/tdd')
    upstream.commit()
    await perform(box, 'drift add', { id: 'tdd', upstream: join(upstream.folder, path) })
    expect(await state()).toMatchObject({ verdict: 'upstream-moved', diff: expect.stringContaining('+Refactor.') })
  },
)

test.each([
  ['the old commit', `${SKILL}Ours.\n`, 'diverged'],
  ['the new commit', `${SKILL}Refactor.\nOurs.\n`, 'local-only'],
])('a ledger entry with no baseline: an edited copy of %s', async (_, text, verdict) => {
  const { box, upstream, publish, copy, state } = forked()
  publish({ 'SKILL.md': `${SKILL}Refactor.\n` })
  writeTree(copy, { ...PUBLISHED, 'SKILL.md': text })
  writeTree(box.project, { 'skill-graph.json': { forks: { tdd: { upstream: upstream.folder, ref: 'main' } } } })
  await perform(box, 'drift allow', { upstream: upstream.folder })
  const drift = await state()
  expect(drift.verdict).toBe(verdict)
  expect(drift.diff ?? '').not.toContain('Ours')
})

test.each(['1.5.18', '1.8.1'])('the lock file of skills %s gives every verdict', async (version) => {
  const { box, upstream, publish, copy, state } = forked()
  writeTree(box.project, {
    'skills-lock.json': written(`skills-${version}.json`).replaceAll('UPSTREAM', upstream.folder),
  })
  writeTree(copy, INSTALLED)
  await perform(box, 'drift allow', { upstream: upstream.folder })
  expect((await state()).verdict).toBe('in-sync')
  writeTree(copy, { 'SKILL.md': `${SKILL}Refactor.\nOurs.\n` })
  expect((await state()).verdict).toBe('local-only')
  // The new commit is nearer to the copy, so only the hash can tell which one was installed.
  publish({ 'SKILL.md': `${SKILL}Refactor.\n` })
  expect(await state()).toMatchObject({ verdict: 'diverged', changed: ['SKILL.md'] })
  writeTree(copy, INSTALLED)
  expect((await state()).verdict).toBe('upstream-moved')
})

test("an installer's copy of a link is no edit, and an empty hash falls back on the nearest commit", async () => {
  const { box, upstream, publish, copy, state } = forked()
  symlinkSync('README.md', join(upstream.folder, 'pack/tdd/AGENTS.md'))
  upstream.commit()
  const tdd = { source: upstream.folder, sourceType: 'git', skillPath: 'pack/tdd/SKILL.md', computedHash: '' }
  writeTree(box.project, { 'skills-lock.json': { version: 2, skills: { tdd } } })
  writeTree(copy, { ...INSTALLED, 'AGENTS.md': 'hi\n' })
  await perform(box, 'drift allow', { upstream: upstream.folder })
  expect((await state()).verdict).toBe('in-sync')
  publish({ 'SKILL.md': `${SKILL}Refactor.\n` })
  expect((await state()).verdict).toBe('upstream-moved')
})

test('a lock version that we do not know gives a message and no verdict', async () => {
  const { box, copy } = forked()
  writeTree(copy, INSTALLED)
  writeTree(box.project, { 'skills-lock.json': written('skills-1.8.1.json').replace('2,', '9,') })
  expect(await perform(box, 'drift', { strict: true })).toMatchObject({
    ok: false,
    forks: [],
    problems: [{ message: expect.stringContaining('lock version is 9') }],
  })
})

test('a lock file with a merge conflict is named, and fails --strict', async () => {
  const { box, copy } = forked()
  writeTree(copy, INSTALLED)
  writeTree(box.project, { 'skills-lock.json': `<<<<<<< HEAD\n${written('skills-1.8.1.json')}` })
  expect(await perform(box, 'drift', { strict: true })).toMatchObject({
    ok: false,
    problems: [{ path: join(box.project, 'skills-lock.json'), message: expect.stringContaining('Not valid JSON') }],
  })
})

test('a ref may be the short id of a commit', async () => {
  const { box, upstream, publish, copy } = forked()
  writeTree(copy, PUBLISHED)
  publish({ 'SKILL.md': `${SKILL}Refactor.\n` })
  const ref = upstream.git('rev-parse', '--short=8', 'HEAD')
  publish({ 'notes.md': 'Later.\n' })
  const added = await perform(box, 'drift add', { id: 'tdd', upstream: upstream.folder, ref, path: 'pack/tdd' })
  expect(added).toMatchObject({ verdict: 'upstream-moved', changed: ['SKILL.md'] })
})

/** Git gets the repository on this machine wherever it is asked for the one on GitHub. */
function mirrored(home?: 'home') {
  const fork = forked('skills/tdd', home)
  fork.upstream.git('tag', 'v1')
  const mirror = `[url "${fork.upstream.folder}"]\ninsteadOf = https://github.com/acme/skills.git\n`
  writeTree(fork.box.home, { '.gitconfig': `${read(fork.box.home, '.gitconfig')}${mirror}` })
  return fork
}

test.each([
  ['branch', 'upstream-moved'],
  ['release', 'upstream-moved'],
  ['pinned', 'in-sync'],
])('what gh skill installs in a project from a %s is found by its frontmatter', async (kind, verdict) => {
  const { publish, copy, state } = mirrored()
  writeTree(copy, { ...PUBLISHED, 'SKILL.md': written(`gh-${kind}.md`) })
  expect((await state()).verdict).toBe('in-sync')
  publish({ 'SKILL.md': `${SKILL}Refactor.\n` })
  expect((await state()).verdict).toBe(verdict)
})

test("pinnedRef in the user's lock file is the ref to compare with", async () => {
  const { box, publish, copy, state } = mirrored('home')
  const tdd = { source: 'acme/skills', sourceType: 'github', skillPath: 'skills/tdd/SKILL.md', pinnedRef: 'v1' }
  writeTree(box.home, { '.agents/.skill-lock.json': { version: 3, skills: { tdd } } })
  writeTree(copy, PUBLISHED)
  publish({ 'SKILL.md': `${SKILL}Refactor.\n` })
  expect(await state()).toMatchObject({ verdict: 'in-sync', upstream: expect.stringContaining('#v1') })
})

test.each(['project', 'home'] as const)('frontmatter in the %s folder reads nothing private unasked', async (home) => {
  const { box, upstream, copy, state } = forked('pack/tdd', home)
  const folder = join(upstream.folder, 'pack/tdd')
  writeTree(copy, { ...PUBLISHED, 'SKILL.md': SKILL.replace('name:', `metadata:\n  local-path: ${folder}\nname:`) })
  expect(await state()).toMatchObject({ verdict: 'unreachable', allow: folder })
  await perform(box, 'drift allow', { upstream: folder })
  expect((await state()).verdict).toBe('in-sync')
})

test('a stored baseline that holds the notes of gh skill is read without them', () => {
  const ledger = join(sandbox().project, 'skill-graph.json')
  const digest = saveBaseline(ledger, [['SKILL.md', '---\nmetadata: {"github-ref":"v1"}\nname: "a"\n---\nText.\n']])
  expect(readBaseline(ledger, digest)).toEqual([['SKILL.md', '---\nname: "a"\n---\nText.\n']])
})
