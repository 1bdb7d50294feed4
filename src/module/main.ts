/** The entry of the in-process module: the hooks, and the slash commands that it answers itself. */
import { type Fields, textOf } from '../base/values.ts'
import { bridgeTo } from '../runtime/module/bridge.ts'
import { buildWithoutNodeBy, hasNode } from '../runtime/module/builds.ts'
import type { Engine, On } from '../runtime/module/engine.ts'
import { registerHooks } from '../runtime/module/register.ts'
import { releaseLocks } from '../runtime/module/writes.ts'
import { lastDecided } from '../runtime/moments/prompt-submit.ts'
import { answerHere, explainLast, refreshHere } from './core.ts'

const COMMAND_TIMEOUT_MS = 120_000

interface Reply {
  text: string
}

export function register(on: On): void {
  buildWithoutNodeBy(refreshHere)
  registerHooks(on)
  on<Reply>('command.run', { command: 'skill-graph:doctor' }, ($, event) => reply($, 'doctor', event))
  on<Reply>('command.run', { command: 'skill-graph:find' }, ($, event) => reply($, 'find', event))
  on<Reply>('command.run', { command: 'skill-graph:mute' }, ($, event) => reply($, 'mute', event))
  on<Reply>('command.run', { command: 'skill-graph:context' }, ($, event) => reply($, 'context', event))
  on<Reply>('command.run', { command: 'skill-graph:stats' }, ($, event) => reply($, 'stats', event))
  on<Reply>('command.run', { command: 'skill-graph:why' }, ($, event) => reply($, 'why', event))
  on('session.end', (_$, event, next) => releaseLocks().then(() => next(event)))
}

async function reply($: Engine, name: string, event: Fields): Promise<Reply> {
  const typed = textOf(event.args)?.trim() ?? ''
  if (name === 'why' && !typed) return { text: await explainLast(lastDecided()) }
  const host = await bridgeTo($, async () => undefined)
  // Node reads files many times faster than the host passes them on, and can move folders.
  if (await hasNode($)) {
    const { exitCode, stdout } = await host.run(['node', `${$.plugin.root}/dist/cli.cjs`, 'slash', name], {
      env: { CLAUDE_PROJECT_DIR: host.env.CLAUDE_PROJECT_DIR },
      cwd: host.env.CLAUDE_PROJECT_DIR,
      input: typed,
      timeoutMs: COMMAND_TIMEOUT_MS,
    })
    if (exitCode === 0) return { text: stdout.trimEnd() }
  }
  return { text: await answerHere(host, name, typed) }
}
