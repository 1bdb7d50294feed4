import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { table } from '../src/base/terminal.ts'
import { nodePlatform } from '../src/runtime/node/platform.ts'
import { decideFailure } from '../src/suggest/failure/decide.ts'
import { decidePasted } from '../src/suggest/failure/pasted.ts'
import { DEFAULT_SITUATION } from '../src/suggest/situation.ts'
import { fingerprint } from '../src/suggest/start/fingerprint.ts'
import type { Workspace } from '../src/workspace/workspace.ts'
import { openSandbox, writeTree } from '../tests/support/sandbox.ts'
import labels from './failure-labels.json' with { type: 'json' }

interface LoggedTurn {
  prompt: string
  slash?: string
  expected?: string[]
  fair?: string[]
  failures?: { command: string; output: string }[]
}

/** Verdicts are keyed by conversation, turn and failure, and then by the condition and fixer that they are about. */
const VERDICTS: Record<string, boolean | undefined> = labels.verdicts
const HALVES = ['development', 'held-out']

/** Scores the conversations' failed commands against our labels, and their pasted errors against their own. */
export async function scoreRealFailures(folder: string, workspace: Workspace): Promise<string> {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').trim()
  const projects: Record<string, Record<string, string>> = JSON.parse(read('projects.json'))
  const conversations: { id: string; source: string; turns: LoggedTurn[] }[] = read('conversations.jsonl')
    .split('\n')
    .map((line) => JSON.parse(line))
  const [startIndex, failureIndex, promptIndex] = await Promise.all([
    workspace.index('session-start'),
    workspace.index('tool-failure'),
    workspace.index('prompt-submit'),
  ])
  const answers: { kind: string; half?: string; key: string; speaks: boolean; isRight?: boolean }[] = []
  const box = openSandbox()
  for (const [place, source] of Object.keys(projects).sort().entries()) {
    const root = join(box.root, `repo-${place}`)
    writeTree(root, { ...projects[source], '.git/HEAD': '' })
    const situation = { ...DEFAULT_SITUATION, stacks: await fingerprint(root, nodePlatform, startIndex) }
    const half = HALVES[place % 2]
    for (const { id, turns } of conversations.filter((conversation) => conversation.source === source))
      for (const [turn, { prompt, slash, expected = [], fair = [], failures = [] }] of turns.entries()) {
        for (const [at, failure] of failures.entries()) {
          const { condition, pick } = decideFailure({ ...failure, masked: false }, failureIndex, situation)
          const key = `${id}/${turn}/${at} ${condition} ${pick?.id}`
          answers.push({ kind: 'failed commands', half, key, speaks: Boolean(pick), isRight: VERDICTS[key] })
        }
        if (slash) continue
        const { pick } = decidePasted(prompt, promptIndex, situation)
        const isRight = pick && [...expected, ...fair].includes(pick.id)
        answers.push({ kind: 'prompts', half, key: `${id}/${turn} ${pick?.id}`, speaks: Boolean(pick), isRight })
      }
  }
  box.remove()

  const rows = ['failed commands', 'prompts'].flatMap((kind) =>
    HALVES.map((half) => {
      const all = answers.filter((answer) => answer.kind === kind && answer.half === half)
      const spoken = all.filter(({ speaks }) => speaks)
      return [kind, half, all.length, spoken.length, spoken.filter(({ isRight }) => isRight).length]
    }),
  )
  const doubts = answers
    .filter(({ speaks, isRight }) => speaks && !isRight)
    .map(({ key, isRight }) => `${isRight === false ? 'wrong' : 'not labelled'}: ${key}`)
  return [`\n# ${folder}\n`, table([['Input', 'Repos', 'Cases', 'Speaks', 'Right'], ...rows]), ...doubts].join('\n')
}
