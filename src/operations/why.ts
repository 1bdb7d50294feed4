import { groupBy, unique } from '../base/collections.ts'
import { rounded } from '../base/numbers.ts'
import { colors, lines, paragraphs, table } from '../base/terminal.ts'
import type { PromptAdvice } from '../claude/turn.ts'
import type { PromptReason } from '../suggest/prompt/decide.ts'
import { THRESHOLDS } from '../suggest/prompt/decide.ts'
import type { Signal } from '../suggest/prompt/signals.ts'
import type { Situation } from '../suggest/situation.ts'

/** A prompt's decision with its reasons, as data and in words. */

const MOST_WORDS_SHOWN = 6

const EXPLANATIONS: Record<PromptReason, string> = {
  match: 'the best match is confident enough',
  intent: 'the prompt asks for an everyday kind of work, which this entry serves',
  'pasted-error': 'the prompt holds a pasted error, which this entry fixes',
  keyword: "the prompt holds a keyword that the entry's owner set",
  named: 'the prompt asks for it by name',
  'another-named': 'the prompt asks for a skill by a name that no entry here has',
  'slash-command': 'the prompt is a slash command, which already names what to run',
  'machine-turn': 'the turn was written by a program, not by a person',
  'no-match': 'no entry shares a word with the prompt',
  'one-signal': 'only one word speaks for the best match, and a suggestion needs two signals',
  'low-confidence': 'the best match is not confident enough',
  'mid-task': 'the prompt reads as a turn in the middle of some work, and no match is strong enough for that',
  unserved: 'the prompt asks for an everyday kind of work, but no entry here serves it',
  discussed: 'the prompt talks about an entry and does not ask for it',
  told: 'this session has already been told of the best match',
  muted: 'the best match is muted, and nothing else does the same job',
  declined: 'the prompt turns a skill down, and nothing else fits',
  'hook-muted': 'prompt suggestions are muted in the settings',
  quiet: 'the best match has been ignored so often that it is resting, for 30 days or until you use it',
}

export type Routing = ReturnType<typeof routingOf>

export function routingOf(
  { pick, augmenter, hint, reason, explain }: PromptAdvice,
  { sensitivity: level, stacks }: Situation,
) {
  const { candidates, intent, newWork } = explain()
  return {
    id: pick?.id ?? null,
    augmenter: augmenter?.id ?? null,
    suggestion: hint?.context ?? hint?.notice ?? null,
    reason,
    explanation: EXPLANATIONS[reason],
    sensitivity: level,
    threshold: THRESHOLDS[level].subject,
    intent: intent
      ? { ...intent, probability: rounded(intent.probability, 3), threshold: THRESHOLDS[level].intent }
      : null,
    newWork: newWork === undefined ? null : rounded(newWork, 3),
    stacks,
    candidates: candidates.map(({ card: { id, kind }, confidence, signals }) => ({
      id,
      kind,
      confidence: rounded(confidence, 3),
      signals,
    })),
  }
}

export function routeText({
  suggestion,
  explanation,
  sensitivity: level,
  threshold,
  stacks,
  candidates,
  intent,
  newWork,
}: Routing): string {
  const rows = candidates.map(({ confidence, id, signals }) => [
    confidence.toFixed(2),
    id,
    colors.dim(inWords(signals)),
  ])
  const server = intent?.server ? `${intent.server} serves it` : 'nothing here serves it'
  return paragraphs(
    suggestion ?? undefined,
    lines(
      `${suggestion ? 'Why' : 'Silent'}: ${explanation}.`,
      stacks.length > 0 && `Stacks in this repo: ${stacks.join(', ')}.`,
      newWork !== null && `Chance that it asks for new work: ${newWork.toFixed(2)}.`,
      intent !== null &&
        `Intent: ${intent.slug}, ${intent.probability.toFixed(2)} of the ${intent.threshold} needed (${intent.words.join(', ')}); ${server}.`,
    ),
    rows.length > 0 && `Matches of the subject; sensitivity ${level} needs ${threshold}:\n${table(rows, '  ')}`,
  )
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
