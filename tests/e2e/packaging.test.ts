import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { claude, session } from '../support/host.ts'
import { REFERRAL_PROMPT } from '../support/payloads.ts'
import { REPO, type Sandbox, sandbox, writeTree } from '../support/sandbox.ts'
import { suggestedIn } from './story.ts'

const git = (box: Sandbox, cwd: string, ...args: string[]) =>
  box.exec('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd })

/** A git repo of the working tree as it would be committed. */
async function publish(box: Sandbox) {
  const folder = join(box.root, 'published')
  const { stdout } = await git(box, REPO, '-c', 'safe.directory=*', 'ls-files', '-coz', '--exclude-standard')
  for (const file of stdout.split('\0').filter((name) => name && existsSync(join(REPO, name))))
    cpSync(join(REPO, file), join(folder, file))
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Publish']]) await git(box, folder, ...args)
  return folder
}

/** The host refuses file:// marketplaces, so git's own HTTP backend serves the repo on loopback. */
async function serveGit(box: Sandbox, folder: string) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? '', 'http://127.0.0.1')
    const backend = spawn('git', ['http-backend'], {
      env: {
        ...box.env,
        GIT_PROJECT_ROOT: folder,
        GIT_HTTP_EXPORT_ALL: '1',
        PATH_INFO: url.pathname.replace('/skill-graph.git', '/.git'),
        QUERY_STRING: url.search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
      },
    })
    request.pipe(backend.stdin)
    const reply = (await buffer(backend.stdout)).toString('latin1')
    const end = reply.indexOf('\r\n\r\n')
    response
      .writeHead(200, { 'content-type': /Content-Type: (.*)/.exec(reply)?.[1] })
      .end(reply.slice(end + 4), 'latin1')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/skill-graph.git`
}

const routed = async (box: Sandbox) => suggestedIn((await session(box, { prompts: [REFERRAL_PROMPT] })).sent)

test("the README's one-command install works from a path", async () => {
  const box = sandbox()
  box.install()
  expect(await claude(box, ['plugin', 'install', 'skill-graph', '--marketplace', await publish(box)])).toMatchObject({
    code: 0,
  })
  expect(await routed(box)).toEqual(['growth:referral-program'])
})

test('installed from a git URL it downloads no dependency, and an update or uninstall keeps the data', async () => {
  const box = sandbox()
  box.install()
  const folder = await publish(box)
  const plugin = async (...args: string[]) => expect(await claude(box, ['plugin', ...args])).toMatchObject({ code: 0 })
  await plugin('marketplace', 'add', await serveGit(box, folder))
  await plugin('install', 'skill-graph@skill-graph')
  const cache = join(box.config, 'plugins/cache/skill-graph/skill-graph')
  expect(readdirSync(join(cache, readdirSync(cache)[0]))).not.toContain('node_modules')
  expect(await routed(box)).toEqual(['growth:referral-program'])

  await box.cli(['mute', 'growth:referral-program'])
  const manifest = JSON.parse(readFileSync(join(folder, '.claude-plugin/plugin.json'), 'utf8'))
  writeTree(folder, { '.claude-plugin/plugin.json': { ...manifest, version: '99.0.0' } })
  await git(box, folder, 'commit', '-am', 'Update')
  await plugin('marketplace', 'update', 'skill-graph')
  await plugin('update', 'skill-graph@skill-graph')
  expect(readdirSync(cache)).toContain('99.0.0')
  expect(await routed(box)).toEqual([])

  await plugin('uninstall', 'skill-graph@skill-graph')
  expect(
    box
      .log()
      .map(({ type }) => type)
      .sort(),
  ).toEqual(['start', 'start', 'suggestion'])
  expect(readFileSync(join(box.state, 'skill-graph.json'), 'utf8')).toContain('growth:referral-program')
})

test.each(['tarball', 'git URL'])('npm installs a working CLI from a %s, offline', async (source) => {
  const box = sandbox()
  const folder = await publish(box)
  const npm = (cwd: string, ...args: string[]) => box.exec('npm', [...args, '--offline', '--silent'], { cwd })
  const packed = async () => join(folder, (await npm(folder, 'pack')).stdout.trim())
  const app = join(box.root, 'app')
  writeTree(app, { 'package.json': {} })
  const spec = source === 'tarball' ? await packed() : `git+${await serveGit(box, folder)}`
  expect(await npm(app, 'install', spec)).toMatchObject({ code: 0 })

  const library = join(app, 'node_modules/skill-graph/examples/library')
  const { stdout } = await box.exec(join(app, 'node_modules/.bin/skill-graph'), [
    'route',
    '--library',
    library,
    REFERRAL_PROMPT,
  ])
  expect(stdout).toContain('Use the `growth:referral-program` skill')
})
