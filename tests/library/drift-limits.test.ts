import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { placeOf } from '../../src/claude/place.ts'
import { openLedgers } from '../../src/features/curation/drift/ledger.ts'
import { read, readJson } from '../support/files.ts'
import { sandbox, skillFile } from '../support/sandbox.ts'
import { gitRepo, serve, writeKit } from './support.ts'

const SKILL = skillFile('Write the test first.')

function withLedger(box, forks: Record<string, object>) {
  const skills = Object.keys(forks).map((name) => [`skills/${name}/SKILL.md`, SKILL])
  writeKit(box, { ...Object.fromEntries(skills), 'skill-graph.json': { forks } })
}

async function notes(box, ...args: string[]) {
  const { forks: recorded } = readJson(box.project, 'skill-graph.json')
  const ledgers = openLedgers(placeOf(box.env, box.project), undefined)
  for (const { upstream } of Object.values<{ upstream: string }>(recorded))
    await ledgers.allow(/^[-$][^:]*$/.test(upstream) ? join(box.project, upstream) : upstream)
  const { forks } = await box.json(['drift', ...args])
  expect(new Set(forks.map(({ verdict }) => verdict))).toEqual(new Set(['unreachable']))
  return Object.fromEntries(forks.map(({ id, note }) => [id.replace('kit:', ''), note]))
}

test('nothing in the ledger is executed or taken as a git option', async () => {
  const box = sandbox()
  const upstream = gitRepo(box, join(box.root, 'upstream'))
  upstream.commit({ 'SKILL.md': SKILL })
  const marker = join(box.root, 'marker')
  const touch = `touch '${marker}'`
  withLedger(box, {
    'url-option': { upstream: `--upload-pack=${touch}`, ref: 'main' },
    'ref-option': { upstream: upstream.folder, ref: `--upload-pack=${touch}` },
    'path-option': { upstream: upstream.folder, path: `--output=${marker}` },
    'ssh-option': { upstream: `ssh://-oProxyCommand=${touch}/x` },
    helper: { upstream: `ext::sh -c ${touch}` },
    shell: { upstream: `$(${touch}).git` },
    refspec: { upstream: upstream.folder, ref: 'main:refs/heads/x' },
    climbing: { upstream: upstream.folder, path: '../..' },
  })
  expect(await notes(box)).toMatchObject({
    'url-option': expect.stringContaining('does not appear to be a git repository'),
    'ref-option': expect.stringContaining('not the name of a branch'),
    'path-option': expect.stringContaining('holds no SKILL.md'),
    'ssh-option': expect.stringContaining('not an https or ssh address'),
    helper: expect.stringContaining('not an https or ssh address'),
    climbing: expect.stringContaining('leaves the repository'),
  })
  expect(existsSync(marker)).toBe(false)
})

test('fetches have limits of time, size and redirects, and leave nothing behind', async () => {
  const box = sandbox()
  const { url } = await serve((request, response) => {
    if (request.url === '/huge.md') response.end('x'.repeat(2 ** 20 + 1))
    if (request.url === '/loop.md') response.writeHead(302, { location: '/loop.md' }).end()
    if (request.url === '/gone.md') response.writeHead(404).end()
    if (request.url === '/page.md') response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Log in')
    if (request.url === '/slow.md') response.write('---\n')
  })
  const files = ['huge', 'loop', 'gone', 'page', 'slow'].map((name) => [name, { upstream: `${url}/${name}.md` }])
  withLedger(box, { ...Object.fromEntries(files), git: { upstream: `${url}/silent.git` } })
  const scratch = join(box.root, 'tmp')
  mkdirSync(scratch)
  Object.assign(box.env, { TMPDIR: scratch })
  expect(await notes(box, '--timeout', '3')).toEqual({
    huge: expect.stringContaining('limit of 1 MB'),
    loop: expect.stringContaining('redirects over 5 times'),
    gone: expect.stringContaining('404'),
    page: expect.stringContaining('web page'),
    slow: expect.stringContaining('within 3 s'),
    git: expect.stringContaining('within 3 s'),
  })
  expect(readdirSync(scratch)).toEqual([])
})

test("a cloned repo's ledger causes no fetch by itself, and an installed plugin's causes none at all", async () => {
  const [box, user] = [sandbox(), sandbox()]
  const { url, requests } = await serve((_, response) => response.end(SKILL))
  withLedger(box, { tdd: { upstream: `${url}/SKILL.md` } })
  writeKit(box, { '.claude-plugin/marketplace.json': { name: 'm', plugins: [{ name: 'kit', source: './' }] } })
  user.install(box.project)
  for (const command of ['refresh', 'build', 'query forks']) expect((await box.cli(command.split(' '))).code).toBe(0)
  expect((await user.json(['drift'])).forks).toEqual([])
  await box.cli(['drift', 'allow', `${url}/SKILL.md`])
  expect(requests).toEqual([])
  await box.cli(['drift'])
  expect(requests).toEqual(['/SKILL.md'])
})

test.each([
  ['.skill-graph', 'elsewhere'],
  ['skill-graph.json', 'elsewhere/kept.json'],
])('add writes nothing through a link at %s', async (link, target) => {
  const box = sandbox()
  writeKit(box, { 'skills/tdd/SKILL.md': SKILL, 'vendor/SKILL.md': SKILL, '../elsewhere/kept.json': '{}' })
  symlinkSync(join(box.home, target), join(box.project, link))
  expect((await box.cli(['drift', 'add', 'tdd', '--upstream', 'vendor'])).stderr).toContain('leads outside')
  expect([readdirSync(join(box.home, 'elsewhere')), read(box.home, 'elsewhere/kept.json')]).toEqual([
    ['kept.json'],
    '{}',
  ])
})

test('bad input names its cause, and leaves the ledger as it was', async () => {
  const box = sandbox()
  const { url } = await serve((_, response) => response.end(SKILL))
  withLedger(box, { tdd: { upstream: 'nowhere' } })
  const ledger = read(box.project, 'skill-graph.json')
  const errorOf = async (...args: string[]) => (await box.cli(['drift', ...args])).stderr
  expect(await errorOf('accept', 'tdd')).toContain('the ledger is unchanged')
  expect(await errorOf('accept', 'tddd')).toContain('Did you mean "kit:tdd"?')
  expect(await errorOf('add', 'tdd', '--force', '--upstream', url.replace('//', '//me:token@'))).toContain(
    'no credentials',
  )
  expect(read(box.project, 'skill-graph.json')).toBe(ledger)
  withLedger(box, { tdd: { upstream: 'nowhere', rev: 'main' } })
  expect(await errorOf()).toMatch(/skill-graph.json:5: .*Did you mean "ref"/)
})
