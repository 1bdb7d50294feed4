import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { typedUpstream } from '../../src/features/curation/drift/address.ts'
import { digestOf, snapshotOf } from '../../src/features/curation/drift/snapshot.ts'
import { labelOf } from '../../src/workspace/upstream.ts'
import { read } from '../support/files.ts'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { gitRepo, serve, writeKit } from './support.ts'

const SKILL = '---\nname: tdd\ndescription: Write the test first.\n---\n\nRed, green.\n'
const FILES = { 'SKILL.md': SKILL, 'references/notes.md': 'Notes.\n', 'scripts/Run.sh': 'echo run\n' }
/** What `computeSkillFolderHash` of the `skills` package, version 1.5.18, gives for FILES with a metadata.json. */
const LOCK_HASH = '56a8eaaf4b7345ba608ff612da1496a4355cc7694e98701e56ac60f58cb36f43'

const under = (folder: string, files: Record<string, string> = FILES) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]))
const asFiles = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))

function withUpstream() {
  const box = sandbox()
  const upstream = gitRepo(box, join(box.root, 'up stream'))
  upstream.commit(under('pack/tdd', { ...FILES, 'metadata.json': '{}\n' }))
  const state = async (...args: string[]) => {
    const { code, stdout } = await box.cli(['drift', '--json', ...args])
    return { code, ...JSON.parse(stdout).forks[0] }
  }
  return { box, upstream, state }
}

test('a fork goes through every verdict, and accept re-baselines it', async () => {
  const { box, upstream, state } = withUpstream()
  writeKit(box, under('skills/tdd'))
  await box.json(['drift', 'add', 'tdd', '--upstream', upstream.folder, '--ref', 'main', '--path', 'pack/tdd'])
  expect(await state()).toMatchObject({ code: 0, id: 'kit:tdd', verdict: 'in-sync', addsNothing: true })

  writeKit(box, { 'skills/tdd/ours.md': 'Ours.' })
  expect(await state()).toMatchObject({ code: 0, verdict: 'local-only', addsNothing: false })
  upstream.commit({ 'pack/tdd/references/notes.md': 'Better notes.\n' })
  expect(await state()).toMatchObject({ code: 1, verdict: 'diverged', changed: ['references/notes.md'] })
  rmSync(join(box.project, 'skills/tdd/ours.md'))
  expect(await state()).toMatchObject({ code: 1, verdict: 'upstream-moved' })

  expect((await box.cli(['drift', 'add', 'tdd', '--upstream', upstream.folder])).stderr).toContain('drift accept')
  await box.json(['drift', 'accept', 'tdd'])
  expect(await state()).toMatchObject({ code: 0, verdict: 'local-only' })
  expect(readdirSync(join(box.project, '.skill-graph/baselines'))).toHaveLength(1)

  rmSync(upstream.folder, { recursive: true })
  expect(await state()).toMatchObject({ code: 0, verdict: 'unreachable' })
  expect((await state('--strict')).code).toBe(1)
})

test("--diff shows only the upstream's changes, on a teammate's fresh clone", async () => {
  const { box, upstream } = withUpstream()
  const team = gitRepo(box, box.project)
  writeTree(box.project, under('.claude/skills/tdd', { ...FILES, 'SKILL.md': `${SKILL}Our step.\n` }))
  await box.json(['drift', 'add', 'tdd', '--upstream', `file://${upstream.folder}`, '--ref', 'main'])
  team.commit()
  upstream.commit({ 'pack/tdd/SKILL.md': `${SKILL}Refactor.\u001b[8m\n` })

  const mate = sandbox()
  team.git('clone', '--quiet', '--config', 'core.autocrlf=true', '.', join(mate.home, 'clone'))
  await mate.cli(['drift', 'allow', upstream.folder], { cwd: join(mate.home, 'clone') })
  const { code, stdout } = await mate.cli(['drift', '--diff'], { cwd: join(mate.home, 'clone') })
  expect(code).toBe(1)
  expect(stdout).toContain('--- baseline/SKILL.md\n+++ upstream/SKILL.md')
  expect(stdout).toContain('+Refactor.<U+001B>[8m')
  expect(stdout).not.toContain('Our step')
})

test('a local folder is recorded from the ledger, and a renamed copy adds nothing', async () => {
  const { box, state } = withUpstream()
  writeKit(box, {
    ...under('vendor/tdd'),
    ...under('skills/ours', { ...FILES, 'SKILL.md': SKILL.replace('tdd', 'ours') }),
  })
  await box.json(['drift', 'add', 'ours', '--upstream', '../vendor/tdd', '--library', '..'], {
    cwd: join(box.project, 'skills'),
  })
  expect(await state()).toMatchObject({ verdict: 'local-only', upstream: 'vendor/tdd', addsNothing: true })
  rmSync(join(box.project, '.skill-graph'), { recursive: true })
  writeKit(box, { 'vendor/tdd/new.md': 'New.' })
  expect(await state()).toMatchObject({ verdict: 'diverged', note: expect.stringContaining('baseline is missing') })
})

test("a web file is compared with the skill's own file, and a user's fork stays out of the project", async () => {
  const { box, state } = withUpstream()
  let text = SKILL
  const { url } = await serve((request, response) =>
    request.url === '/old.md' ? response.writeHead(301, { location: '/SKILL.md' }).end() : response.end(text),
  )
  writeTree(box.config, under('skills/tdd'))
  const added = await box.json(['drift', 'add', 'tdd', '--upstream', `${url}/old.md`])
  expect(added).toMatchObject({ verdict: 'in-sync', file: join(box.state, 'skill-graph.json') })
  text += 'More.\n'
  expect(await state()).toMatchObject({ verdict: 'upstream-moved', changed: ['SKILL.md'] })
})

test("a project's skills-lock.json needs no ledger entry", async () => {
  const { box, upstream, state } = withUpstream()
  const record = { source: upstream.folder, sourceType: 'git', skillPath: 'pack/tdd/SKILL.md', computedHash: LOCK_HASH }
  writeTree(box.project, {
    ...under('.claude/skills/tdd'),
    'skills-lock.json': { version: 1, skills: { TDD: record } },
  })
  await box.json(['drift', 'allow', upstream.folder])
  expect(await state()).toMatchObject({ verdict: 'in-sync', addsNothing: false })
  upstream.commit({ 'pack/tdd/SKILL.md': `${SKILL}Refactor.\n` })
  expect(await state('--diff')).toMatchObject({
    verdict: 'upstream-moved',
    diff: expect.stringContaining('+Refactor.'),
  })

  const lock = read(box.project, 'skills-lock.json')
  await box.json(['drift', 'accept', 'tdd'])
  expect(await state()).toMatchObject({ verdict: 'local-only', file: join(box.project, 'skill-graph.json') })
  expect(read(box.project, 'skills-lock.json')).toBe(lock)
})

test("the user's .skill-lock.json names a git tree, and stays out of a built map", async () => {
  const { box, upstream, state } = withUpstream()
  const skillFolderHash = upstream.git('rev-parse', 'HEAD:pack/tdd')
  const record = { source: 'some/repo', sourceType: 'github', sourceUrl: upstream.folder, skillFolderHash }
  writeTree(box.home, {
    ...under('.claude/skills/tdd', { ...FILES, 'ours.md': 'Ours.' }),
    '.agents/.skill-lock.json': { version: 3, skills: { tdd: record } },
  })
  expect((await state()).verdict).toBe('local-only')
  upstream.commit({ 'pack/tdd/new.md': 'New.' })
  expect(await state()).toMatchObject({ verdict: 'diverged', changed: ['new.md'] })
  expect((await box.json(['query', 'forks'])).rows).toMatchObject([{ start: 'tdd', id: '…/up stream' }])
  expect((await box.json(['query', 'forks', '--library', box.config])).rows).toEqual([])
})

const digest = (text: string) => digestOf(snapshotOf(asFiles({ 'SKILL.md': text })))

test('the digest of a skill never changes, since ledgers hold it', () => {
  expect(digest(SKILL)).toMatchInlineSnapshot(`"e992098fd2d8162a51ce754add9ec978935808d5f87104216e39a32475701727"`)
})

test.each([
  ['line ends and a BOM', `\uFEFF${SKILL.replaceAll('\n', '\r\n')}`, true],
  [
    'order, quotes and folding',
    '---\ndescription: >\n  Write the\n  test first.\n# why\nname: "tdd"\n---\nRed, green.',
    true,
  ],
  ['our metadata', SKILL.replace('name:', 'metadata:\n  skill-graph:\n    topics: [testing]\nname:'), true],
  ['their metadata', SKILL.replace('name:', 'metadata:\n  version: 2\nname:'), false],
  ['a description', SKILL.replace('first', 'last'), false],
  ['indentation in the body', SKILL.replace('Red', '    Red'), false],
  ['an anchor that holds itself', skillFile('&a [*a]'), false],
])('what counts as a change: %s', (_, text, isIgnored) => {
  expect(digest(text) === digest(SKILL)).toBe(isIgnored)
})

test.each([
  ['https://github.com/o/r', 'https://github.com/o/r', 'HEAD'],
  ['https://github.com/o/r/tree/v1/skills/a%20b', 'https://github.com/o/r#v1:skills/a b', 'v1'],
  ['https://git.example/g/sub/r/-/blob/main/a/SKILL.md', 'https://git.example/g/sub/r#main:a/SKILL.md', 'main'],
  ['git@git.example:o/r', 'git.example:o/r', 'HEAD'],
  ['https://example.invalid/SKILL.md?key=1', 'https://example.invalid/SKILL.md', undefined],
])('reads the upstream %s', (upstream, label, ref) => {
  const source = typedUpstream({ upstream }, join(process.cwd(), 'skill-graph.json'))
  expect([labelOf(source), source.ref]).toEqual([label, ref])
})
