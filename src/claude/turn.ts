import type { Index } from '../index/format.ts'
import type { PromptDecision } from '../suggest/prompt/decide.ts'
import { decidePrompt } from '../suggest/prompt/decide.ts'
import type { Situation } from '../suggest/situation.ts'
import type { Hint } from './wording.ts'
import { failureHint, promptHint } from './wording.ts'

/** From a turn as Claude Code sends it to a hint. The hooks, `route` and `eval` all take this path. */

/** How the host and other programs open the turns that they write. */
const MACHINE_OPENINGS = [
  '[Request interrupted',
  '[SYSTEM',
  '[skill-graph]',
  'Base directory for this skill:',
  'Caveat: The messages below',
  'Stop hook feedback:',
  'This session is being continued from',
]
/** The host's and editors' tags have a hyphen or an underscore, which no standard HTML tag has. */
const HOST_TAG = /^<([a-z]+[-_][a-z_-]+)[ >]/
/** After one of these, the rest of the turn is a program's words too. */
const MACHINE_TAG = /^(?:task|command|local-command|bash|teammate|agent)-/
/** A path has a second slash or an extension. */
const SLASH_COMMAND = /^\/[^\s/.]+(?:\s|$)/
const OPENING_LENGTH = 200

export interface PromptAdvice extends PromptDecision {
  hint?: Hint
}

export function adviseOn(prompt: string, index: Index, situation: Situation): PromptAdvice {
  const typed = typedText(prompt)
  if (typed === undefined) return { reason: 'machine-turn', explain: () => ({ candidates: [] }) }
  if (isSlashCommand(typed)) return { reason: 'slash-command', explain: () => ({ candidates: [] }) }
  const decision = decidePrompt(typed, index, situation)
  const { pick, augmenter, failure } = decision
  return { ...decision, hint: pick && (failure ? failureHint(pick, failure) : promptHint(pick, augmenter)) }
}

export function isSlashCommand(prompt: string): boolean {
  const opening = prompt.slice(0, OPENING_LENGTH).trimStart()
  return opening[0] === '/' && SLASH_COMMAND.test(opening)
}

/**
 * What the person typed, without the blocks that an editor or the host puts before and after it. Nothing for a turn
 * that no person typed: a task notification, a command's output, a summary.
 */
export function typedText(prompt: string): string | undefined {
  let text = prompt.trim()
  while (text[0] === '<') {
    const tag = HOST_TAG.exec(text.slice(0, OPENING_LENGTH))?.[1]
    if (!tag) break
    const end = text.indexOf(`</${tag}>`)
    if (end < 0 || MACHINE_TAG.test(tag)) return undefined
    text = text.slice(end + `</${tag}>`.length).trimStart()
  }
  while (text.endsWith('>')) {
    const tag = /<\/(system-reminder|ide_[a-z_]+)>$/.exec(text.slice(-OPENING_LENGTH))?.[1]
    const start = tag ? text.lastIndexOf(`<${tag}`) : -1
    if (start < 0) break
    text = text.slice(0, start).trimEnd()
  }
  const isOnlyTags = text === '' && prompt.trim() !== ''
  return isOnlyTags || MACHINE_OPENINGS.some((start) => text.startsWith(start)) ? undefined : text
}
