import { spawn } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'

export const REPO = resolve(import.meta.dirname, '../..')
export const EXAMPLE_LIBRARY = join(REPO, 'examples/library')
export const CLI = join(REPO, 'dist/cli.cjs')

export interface Ran {
  code: number | null
  stdout: string
  stderr: string
}

export interface RunOptions {
  cwd?: string
  env?: Record<string, string | undefined>
  input?: string | Buffer
}

function run(command: string, args: string[], { cwd, env, input = '' }: RunOptions): Promise<Ran> {
  const child = spawn(command, args, { cwd, env })
  const ran = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text) => {
      ran[stream] += text
    })
  child.stdin.on('error', () => {}).end(input)
  return new Promise((done, fail) => child.on('error', fail).on('close', (code) => done({ code, ...ran })))
}

/** Objects are written as JSON. */
export function writeTree(root: string, files: Record<string, string | Buffer | object>) {
  for (const [name, content] of Object.entries(files)) {
    const path = resolve(root, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(
      path,
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    )
  }
}

export function skillFile(description: string, { frontmatter = '', body = 'Do the work.' } = {}) {
  return `---\ndescription: ${description}\n${frontmatter ? `${frontmatter}\n` : ''}---\n\n${body}\n`
}

/** A refresh that a session started at its end may still be writing, and Node's own retries do not look inside again. */
function removeTree(root: string, tries = 5) {
  try {
    rmSync(root, { recursive: true, force: true })
  } catch (error) {
    if (tries === 0) throw error
    removeTree(root, tries - 1)
  }
}

export type Sandbox = ReturnType<typeof openSandbox>

/** An empty machine with one git project. Every path has a space and an accent in it. */
export function openSandbox() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'skill graph é ')))
  const home = join(root, 'home')
  const config = join(home, '.claude')
  const project = join(home, 'project')
  const state = join(config, 'skill-graph')
  for (const folder of [config, join(project, '.git')]) mkdirSync(folder, { recursive: true })
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home, CLAUDE_CONFIG_DIR: config }
  const exec = (command: string, args: string[], options: RunOptions = {}) =>
    run(command, args, { cwd: project, ...options, env: { ...env, ...options.env } })
  const cli = (args: string[], options?: RunOptions) => exec(process.execPath, [CLI, ...args], options)
  const merge = (name: string, change: (json: Record<string, object>) => void) => {
    const path = join(config, name)
    const json = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}
    change(json)
    writeTree(config, { [name]: json })
  }

  return {
    root,
    home,
    config,
    project,
    state,
    env,
    exec,
    cli,
    remove: () => removeTree(root),

    async json(args: string[], options?: RunOptions) {
      const { code, stdout, stderr } = await cli([...args, '--json'], options)
      if (code === 2) throw new Error(stderr)
      return JSON.parse(stdout)
    },

    /** Runs a hook bundle. `context` goes to the model and `notice` to the user; `id` is the suggested one. */
    async hook(name: string, payload: object | string | Buffer, options: RunOptions = {}) {
      const isRaw = typeof payload === 'string' || Buffer.isBuffer(payload)
      const input = isRaw ? payload : JSON.stringify({ cwd: options.cwd ?? project, ...payload })
      const ran = await exec(process.execPath, [join(REPO, `dist/${name}.cjs`)], { ...options, input })
      const output = ran.stdout ? JSON.parse(ran.stdout) : {}
      const context: string | undefined = output.hookSpecificOutput?.additionalContext
      return { ...ran, context, notice: output.systemMessage, id: context?.split('`')[1] }
    },

    /** Records a directory marketplace and enables its plugins, in the files that the host writes. */
    install(folder = EXAMPLE_LIBRARY) {
      const { name, plugins } = JSON.parse(readFileSync(join(folder, '.claude-plugin/marketplace.json'), 'utf8'))
      merge('plugins/known_marketplaces.json', (json) => {
        json[name] = { source: { source: 'directory', path: folder }, installLocation: folder, lastUpdated: new Date() }
      })
      const byKey = (value: (plugin: { source: string }) => unknown) =>
        Object.fromEntries(
          plugins.map((plugin: { name: string; source: string }) => [`${plugin.name}@${name}`, value(plugin)]),
        )
      merge('plugins/installed_plugins.json', (json) => {
        const installs = byKey(({ source }) => [{ scope: 'user', installPath: join(folder, source), version: '1.0.0' }])
        Object.assign(json, { version: 2, plugins: { ...json.plugins, ...installs } })
      })
      merge('settings.json', (json) => {
        json.enabledPlugins = { ...json.enabledPlugins, ...byKey(() => true) }
      })
    },

    /** Every line of every session log. */
    log() {
      const folder = join(state, 'logs')
      return (existsSync(folder) ? readdirSync(folder) : [])
        .flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n').filter(Boolean))
        .map((line) => JSON.parse(line))
    },
  }
}

/** As `openSandbox`, removed when the current test ends. */
export function sandbox() {
  const box = openSandbox()
  onTestFinished(box.remove)
  return box
}

/** As `sandbox`, with the example library installed. */
export function installed() {
  const box = sandbox()
  box.install()
  return box
}
