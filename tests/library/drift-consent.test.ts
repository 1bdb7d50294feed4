import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { placeOf } from '../../src/claude/place.ts'
import { compareAll } from '../../src/features/curation/drift/compare.ts'
import { withFetcher } from '../../src/features/curation/drift/fetcher.ts'
import { openLedgers } from '../../src/features/curation/drift/ledger.ts'
import { filesUnder } from '../support/files.ts'
import { type Sandbox, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { gitRepo, serve } from './support.ts'

const SKILL = skillFile('Write the test first.')
const SECRET = skillFile('Hush.')

/** A clone with one skill for each fork in its ledger. */
function withClone(box: Sandbox, forks: Record<string, object>, files = {}) {
  const skills = Object.keys(forks).map((name) => [`.claude/skills/${name}/SKILL.md`, SKILL])
  const repo = gitRepo(box, box.project)
  repo.commit({ ...Object.fromEntries(skills), 'skill-graph.json': { forks }, ...files })
  return repo
}

function link(box: Sandbox, links: Record<string, string>) {
  for (const [name, target] of Object.entries(links)) {
    const path = join(box.project, name)
    rmSync(path, { recursive: true, force: true })
    mkdirSync(dirname(path), { recursive: true })
    symlinkSync(join(box.home, target), path)
  }
}

/** What `drift --diff` finds, after which every fork is accepted where that is possible. */
function diffAndAccept(box: Sandbox) {
  const ledgers = openLedgers(placeOf(box.env, box.project), undefined)
  return withFetcher(box, async (fetcher) => {
    const drifts = await compareAll(ledgers.forks, fetcher, { diff: true })
    for (const { entry } of ledgers.forks) await ledgers.accept(entry.id, fetcher).catch(() => {})
    return drifts
  })
}

test("a clone's ledger and lock file get nothing from this machine, by any road", async () => {
  const box = sandbox()
  const api = gitRepo(box, join(box.home, 'api'))
  api.commit({ 'secrets.env': 'Hush', 'SKILL.md': SECRET })
  const { url, requests } = await serve((_, response) => response.end(SECRET))
  Object.assign(box.env, { GIT_SSH_COMMAND: `touch '${box.root}/ssh ran'; false` })
  writeTree(box.home, { 'notes/plan.md': SECRET, 'notes/SKILL.md': SECRET })
  const forks = {
    tilde: { upstream: '~/api', ref: 'HEAD', path: 'secrets.env' },
    absolute: { upstream: join(box.home, 'notes/plan.md') },
    climbing: { upstream: '../notes' },
    url: { upstream: `file://${api.folder}`, ref: 'main' },
    'linked-folder': { upstream: 'vendor/notes/plan.md' },
    'linked-skill': { upstream: 'vendor' },
    'linked-repo': { upstream: 'vendor/api', ref: 'main' },
    suffix: { upstream: 'vendor/other', ref: 'main' },
    gitfile: { upstream: 'vendor/gitfile', ref: 'main' },
    ignored: { upstream: 'CLAUDE.local.md' },
    stash: { upstream: '.', ref: 'stash', path: 'draft.md' },
    server: { upstream: `${url}/SKILL.md` },
    'git-server': { upstream: `${url}/api.git` },
    ssh: { upstream: 'localhost:api', ref: 'main' },
  }
  const { git } = withClone(box, forks, {
    '.gitignore': 'CLAUDE.local.md',
    'draft.md': 'Public.',
    'vendor/gitfile': `gitdir: ${api.folder}/.git`,
    '.claude/skills/locked/SKILL.md': SKILL,
    'skills-lock.json': { skills: { locked: { source: '../notes', sourceType: 'local' } } },
  })
  writeTree(box.project, { 'CLAUDE.local.md': SECRET, 'draft.md': SECRET })
  git('stash', '--quiet')
  link(box, { 'vendor/notes': 'notes', 'vendor/linked-skill': 'notes', 'vendor/api': 'api', 'vendor/other.git': 'api' })
  const before = filesUnder(box.project)

  const drifts = await diffAndAccept(box)
  expect(drifts.map(({ verdict }) => verdict)).toEqual(Array(Object.keys(forks).length + 1).fill('unreachable'))
  expect(JSON.stringify(drifts)).not.toContain('Hush')
  expect(filesUnder(box.project)).toEqual(before)
  expect((await box.cli(['audit'])).stdout).toContain('only the project names it')
  expect([requests, existsSync(join(box.root, 'ssh ran'))]).toEqual([[], false])
})

test("the project's own shared files need no naming, but private files on either side are not shown", async () => {
  const box = sandbox()
  const vendor = { upstream: 'vendor' }
  const forks = { plain: vendor, linked: vendor, mine: vendor, nested: { upstream: 'nested', ref: 'main' } }
  withClone(
    box,
    { ...forks, package: { upstream: 'node_modules/kit' } },
    { '.gitignore': '.env\nnode_modules', 'vendor/SKILL.md': `${SKILL}More.`, 'node_modules/kit/SKILL.md': SKILL },
  )
  gitRepo(box, join(box.project, 'nested')).commit({ 'SKILL.md': SKILL })
  rmSync(join(box.project, '.claude/skills/mine'), { recursive: true })
  writeTree(box.home, {
    '.claude/skills/mine/SKILL.md': SECRET,
    'project/vendor/.env': 'Hush',
    'project/.claude/skills/plain/.env': 'Hush',
    key: 'Hush',
  })
  link(box, { '.claude/skills/linked/SKILL.md': 'key', 'vendor/key': 'key' })

  const drifts = await diffAndAccept(box)
  expect(drifts).toMatchObject([
    { id: 'linked', verdict: 'diverged', diff: undefined, allow: join(box.project, 'vendor') },
    { id: 'plain', verdict: 'diverged', diff: expect.stringContaining('+More.') },
    { id: 'nested', verdict: 'in-sync' },
    { id: 'package', verdict: 'in-sync' },
  ])
  expect(JSON.stringify([drifts, filesUnder(join(box.project, '.skill-graph'))])).not.toContain('Hush')
})

test('the offered command allows an upstream, for this project and until the ledger asks for something else', async () => {
  const box = sandbox()
  gitRepo(box, join(box.home, 'api')).commit({ 'secrets.env': 'Hush', 'tdd/SKILL.md': SKILL })
  const { git } = withClone(box, { tdd: { upstream: '~/api', path: 'tdd' } })
  const verdictIn = async (folder: string) =>
    (await box.json(['drift'], { cwd: join(box.home, folder) })).forks[0].verdict
  const offered = (await box.cli(['drift'])).stdout.split('copy from it: ')[1] ?? 'false'
  expect((await box.cli(['drift', 'accept', 'tdd'])).stderr).toContain(offered)
  expect((await box.cli(['drift', 'allow', '~/apy'])).stderr).toContain(join(box.home, 'api'))

  expect((await box.exec('sh', ['-c', offered])).stdout).toContain('tdd')
  git('worktree', 'add', '--quiet', '../side')
  git('clone', '--quiet', '.', '../other')
  expect(await Promise.all(['project', 'side', 'other'].map(verdictIn))).toEqual(['in-sync', 'in-sync', 'unreachable'])
  writeTree(box.project, { 'skill-graph.json': { forks: { tdd: { upstream: '~/api', path: 'secrets.env' } } } })
  expect(await verdictIn('project')).toBe('unreachable')
})

test("an unnamed https repo is fetched with the user's git settings, but none of their credentials", async () => {
  const box = sandbox()
  const seen = new Set<string | undefined>()
  const { url } = await serve(({ headers }, response) => {
    seen.add(headers.authorization).add(headers['user-agent'])
    response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end()
  })
  const config = `[http]\nuserAgent = mine\n[credential "${url}"]\nhelper = "!f() { echo username=a; echo password=b; }; f"\n`
  const fetchWith = async (files: Record<string, string>, isAnonymous: boolean) => {
    seen.clear()
    writeTree(box.home, { '.netrc': '', '.gitconfig': config, ...files })
    await withFetcher(box, (fetcher) => fetcher.repository(`${url}/a.git`, 'HEAD', { isAnonymous })).catch(() => {})
    return [...seen].filter(Boolean)
  }
  const logins = [
    {},
    { '.netrc': 'machine 127.0.0.1 login a password b' },
    { '.gitconfig': `${config}[http "${url}/"]\nextraHeader = Authorization: Basic YTpi\n` },
  ]
  for (const files of logins) {
    expect(await fetchWith(files, false)).toContain('Basic YTpi')
    expect(await fetchWith(files, true)).toEqual(['mine'])
  }
})

test('a secret in an address never gets into the ledger', async () => {
  const box = sandbox()
  const { url } = await serve((_, response) => response.end(SKILL))
  const record = { source: 'x', sourceType: 'well-known', sourceUrl: `${url}/SKILL.md?token=hush` }
  withClone(box, {}, { '.claude/skills/tdd/SKILL.md': SKILL, 'skills-lock.json': { skills: { tdd: record } } })
  for (const args of [
    ['add', 'tdd', '--upstream', record.sourceUrl],
    ['accept', 'tdd'],
  ])
    expect((await box.cli(['drift', ...args])).stderr).toContain('no credentials')
})
