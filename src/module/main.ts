/** The entry of the in-process module: the hooks, and the slash commands that it answers itself. */

import { type Fields, textOf } from '../base/values.ts'
import { withoutPrefix } from '../claude/wording.ts'
import { bridgeTo } from '../runtime/module/bridge.ts'
import { buildWithoutNodeBy, hasNode, letEventsIn } from '../runtime/module/builds.ts'
import type { Engine, On } from '../runtime/module/engine.ts'
import { registerHooks } from '../runtime/module/register.ts'
import { releaseLocks } from '../runtime/module/writes.ts'
import { lastDecided } from '../runtime/moments/prompt-submit.ts'
import { answerHere, explainLast, refreshHere, saveProgress } from './core.ts'

const COMMAND_TIMEOUT_MS = 120_000
const WATCH_MS = 200
/** Room for the longest step that cannot be paused. */
const RESERVE_MS = 4000

interface Reply {
  text: string
}

export function register(on: On): void {
  buildWithoutNodeBy(refreshHere)
  registerHooks(on)
  on<Reply>('command.run', { command: /^skill-graph:(?:doctor|find|mute|context|stats|why)$/ }, ($, event, next) =>
    reply($, event, () => next.budget.remainingMs),
  )
  on('session.end', (_$, event, next) => Promise.allSettled([releaseLocks(), saveProgress()]).then(() => next(event)))
}

/** The host shows a reply as Markdown. In a code block, tables keep their columns and other people's text stays text. */
async function reply($: Engine, event: Fields, timeLeft: () => number): Promise<Reply> {
  const text = withoutPrefix(await answerTo($, event, timeLeft))
  let fence = '```'
  while (text.includes(fence)) fence += '`'
  return { text: `\n${fence}text\n${text}\n${fence}` }
}

async function answerTo($: Engine, event: Fields, timeLeft: () => number): Promise<string> {
  const name = textOf(event.command)?.split(':')[1] ?? ''
  const typed = textOf(event.args)?.trim() ?? ''
  if (name === 'why' && !typed) return explainLast(lastDecided())
  const host = await bridgeTo($, () => letEventsIn($))
  // Node reads files many times faster than the host passes them on, and can move folders.
  if (await hasNode($)) {
    const { exitCode, stdout } = await host.run(['node', `${$.plugin.root}/dist/cli.cjs`, 'slash', name], {
      env: { CLAUDE_PROJECT_DIR: host.env.CLAUDE_PROJECT_DIR },
      cwd: host.env.CLAUDE_PROJECT_DIR,
      input: typed,
      timeoutMs: COMMAND_TIMEOUT_MS,
    })
    if (exitCode === 0) return stdout.trimEnd()
  }
  return inTime($, answerHere(host, name, typed), timeLeft)
}

/** A hook that outruns the host's budget is dropped, so an answer about a very large library follows as a notice. */
function inTime($: Engine, answer: Promise<string>, timeLeft: () => number): Promise<string> {
  return new Promise((resolve, reject) => {
    const watch = $.clock.every(WATCH_MS, () => {
      if (timeLeft() > RESERVE_MS) return
      watch.cancel()
      resolve('Without Node this takes a little longer. The answer will appear here.')
      answer.then((text) => $.ui.log(text)).catch(() => undefined)
    })
    answer.then(resolve, reject).finally(() => watch.cancel())
  })
}
