import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { onTestFinished } from 'vitest'
import { type Sandbox, writeTree } from '../support/sandbox.ts'

/** Makes the sandbox's project a plugin called `kit`. */
export function writeKit(box: Sandbox, files: Record<string, string | Buffer | object>) {
  writeTree(box.project, { '.claude-plugin/plugin.json': { name: 'kit' }, ...files })
}

export function gitRepo(box: Sandbox, folder: string) {
  mkdirSync(folder, { recursive: true })
  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, env: box.env, encoding: 'utf8' }).trim()
  writeTree(box.home, { '.gitconfig': '[user]\nname = Test\nemail = test@example.invalid\n' })
  git('init', '--quiet', '--initial-branch=main')
  const commit = (files: Record<string, string | Buffer | object> = {}) => {
    writeTree(folder, files)
    git('add', '--all')
    git('commit', '--quiet', '--message=Change')
  }
  return { folder, git, commit }
}

export async function serve(listener: RequestListener) {
  const requests: string[] = []
  const server = createServer((request, response) => {
    requests.push(request.url ?? '')
    listener(request, response)
  })
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => {
    server.close().closeAllConnections()
  })
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests }
}
