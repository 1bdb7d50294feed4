import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { type AddressInfo, connect } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { read } from '../support/files.ts'
import { sandbox, skillFile } from '../support/sandbox.ts'
import { writeKit } from './support.ts'

async function portOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return (server.address() as AddressInfo).port
}

test('a download goes through HTTPS_PROXY, and a failure there blames the proxy', async () => {
  const box = sandbox()
  const skill = skillFile('Write the test first.')
  writeKit(box, { 'skills/tdd/SKILL.md': skill })
  const certify =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=localhost'
  execFileSync('openssl', certify.split(' '), { cwd: box.root, stdio: 'ignore' })
  const identity = { key: read(box.root, 'key'), cert: read(box.root, 'cert') }
  const site = await portOf(createSecureServer(identity, (_, response) => response.end(skill)))
  const tunnels: string[] = []
  const proxy = await portOf(
    createServer().on('connect', ({ url = '', headers }, socket) => {
      socket.on('error', () => {})
      if (headers['proxy-authorization'] !== `Basic ${btoa('me:right')}`) return socket.end('HTTP/1.1 407 No\r\n\r\n')
      tunnels.push(url)
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      return socket.pipe(connect(site, '127.0.0.1').on('error', () => {})).pipe(socket)
    }),
  )
  const add = (password: string, more = {}) =>
    box.cli(['drift', 'add', 'tdd', '--force', '--upstream', `https://localhost:${site}/SKILL.md`], {
      env: {
        NODE_EXTRA_CA_CERTS: join(box.root, 'cert'),
        HTTPS_PROXY: `http://me:${password}@127.0.0.1:${proxy}`,
        ...more,
      },
    })

  expect((await add('right')).stdout).toContain('in-sync')
  expect((await add('right', { NO_PROXY: 'localhost' })).stdout).toContain('in-sync')
  expect(tunnels).toEqual([`localhost:${site}`])
  expect((await add('', { HTTPS_PROXY: `me:right@127.0.0.1:${proxy}` })).stdout).toContain('in-sync')
  const { stderr } = await add('mistyped')
  expect(stderr).toContain(`The proxy 127.0.0.1:${proxy} answered 407`)
  expect(stderr).not.toMatch(/mistyped|Check the address/)
})
