import { Type } from '@sinclair/typebox'
import { groupBy, unique } from '../base/collections.ts'
import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { rounded } from '../base/numbers.ts'
import { oneOf } from '../base/schema.ts'
import { colors, table } from '../base/terminal.ts'
import { promptHint } from '../claude/wording.ts'
import type { Card } from '../index/card.ts'
import { nodePlatform } from '../runtime/node/platform.ts'
import { readSettings } from '../runtime/settings.ts'
import { isEntryMuted, isHookMuted } from '../settings/reader.ts'
import { quietFile, quietUntil } from '../state/quiet.ts'
import { decidePrompt, type PromptReason, THRESHOLDS } from '../suggest/prompt/decide.ts'
import type { Signal } from '../suggest/prompt/signals.ts'
import { SENSITIVITIES } from '../suggest/situation.ts'
import { openWorkspace, repoStacks, type Workspace } from '../workspace/workspace.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'

const MOST_WORDS_SHOWN = 6

type Reason = PromptReason | 'hook-muted' | 'quiet'
const EXPLANATIONS: Record<Reason, string> = {
  match: 'the best match is confident enough',
  named: 'the prompt asks for it by name',
  'slash-command': 'the prompt is a slash command, which already names what to run',
  'machine-turn': 'the turn was written by a program, not by a person',
  'no-match': 'no entry shares a word with the prompt',
  'one-signal': 'only one word speaks for the best match, and a suggestion needs two signals',
  'low-confidence': 'the best match is not confident enough',
  muted: 'the best match is muted, and nothing else does the same job',
  declined: 'the prompt turns a skill down, and nothing else fits',
  'hook-muted': 'prompt suggestions are muted in the settings',
  quiet: 'the best match has been ignored so often that it is resting, for 30 days or until you use it',
}

export const sensitivity = Type.Optional(oneOf(SENSITIVITIES, { description: 'Try this level of sensitivity.' }))

const route = defineOperation({
  name: 'route',
  summary: 'Show what the prompt hook would say to a prompt, and why',
  example: '"set up a referral program for our app"',
  input: Type.Object({
    prompt: Type.String({ description: 'The prompt, in quotes.' }),
    sensitivity,
    stack: Type.Optional(
      Type.Array(Type.String(), { description: "A stack to assume instead of this repo's (with --library, none)." }),
    ),
    library,
  }),
  positional: ['prompt'],

  async run(input, context) {
    const { place } = context
    const workspace = openWorkspace(context, input)
    const settings = await readSettings(nodePlatform, place)
    const level = input.sensitivity ?? settings.sensitivity
    const stacks = input.stack ? await known(input.stack, workspace) : await repoStacks(workspace, place, input.library)
    const decision = decidePrompt(input.prompt, await workspace.index('prompt-submit'), {
      sensitivity: level,
      stacks,
      isMuted: (card) => isEntryMuted(settings.mutes, card),
    })

    const quiet = decision.reason === 'named' ? undefined : await nodePlatform.readText(quietFile(place))
    const awake = (card?: Card): Card | undefined =>
      card && quietUntil(quiet, card.key, Date.now()) ? undefined : card
    let reason: Reason = decision.reason
    if (isHookMuted(settings.mutes, 'prompt-submit')) reason = 'hook-muted'
    else if (awake(decision.pick) !== decision.pick) reason = 'quiet'
    const pick = reason === decision.reason ? decision.pick : undefined
    const augmenter = pick && awake(decision.augmenter)
    const hint = pick && promptHint(pick, augmenter)
    return {
      id: pick?.id ?? null,
      augmenter: augmenter?.id ?? null,
      suggestion: hint?.context ?? hint?.notice ?? null,
      reason,
      explanation: EXPLANATIONS[reason],
      sensitivity: level,
      threshold: THRESHOLDS[level],
      stacks,
      candidates: decision.candidates.map(({ card: { id, kind }, confidence, signals }) => ({
        id,
        kind,
        confidence: rounded(confidence, 3),
        signals,
      })),
    }
  },

  render({ suggestion, explanation, sensitivity: level, threshold, stacks, candidates }) {
    const verdict = suggestion ? `${suggestion}\n\nWhy: ${explanation}.` : `Silent: ${explanation}.`
    if (candidates.length === 0) return verdict
    const rows = candidates.map(({ confidence, id, signals }) => [
      confidence.toFixed(2),
      id,
      colors.dim(inWords(signals)),
    ])
    const repo = stacks.length > 0 ? ` Stacks in this repo: ${stacks.join(', ')}.` : ''
    return `${verdict} Sensitivity ${level} needs ${threshold}.${repo}\n\n${table(rows, '  ')}`
  },
})

async function known(stacks: string[], workspace: Workspace): Promise<string[]> {
  const slugs = Object.keys((await workspace.compiled()).catalog.stacks)
  const unknown = stacks.find((stack) => !slugs.includes(stack))
  if (unknown !== undefined) throw new UserError(`There is no stack "${unknown}".${didYouMean(unknown, slugs)}`)
  return stacks
}

function inWords(signals: Signal[]): string {
  return Array.from(
    groupBy(signals, ({ kind }) => kind),
    ([kind, group]) => {
      const words = unique(group.map(({ text, via }) => (via ? `${text}→${via}` : text)))
      return `${kind}: ${words.slice(0, MOST_WORDS_SHOWN).join(', ')}`
    },
  ).join('; ')
}

export const operations = [route]
