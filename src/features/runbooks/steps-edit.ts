/** Changes a runbook's list of steps, and keeps what was written by hand between and under them. */
import { isDeepStrictEqual } from 'node:util'
import { groupBy } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { type ListedStep, numberIn, stepsOf, stepsSectionOf } from './body.ts'

export const MOST_STEPS = 200
/** A new step is a rewording of an old one when they have more than this share of their words in common. */
const SMALLEST_SHARE_OF_WORDS = 0.5
/** The first sentence of a step may be wrapped over this many lines. */
const MOST_LINES_OF_A_LEAD = 5

const NUMBERED_HEADING = /^(?:\p{L}+ )?\d{1,3}[.):]?\s+(?:[-–—]\s+)?/u

interface PlannedStep {
  text: string
  /** The position of the old step that this one stands for. */
  from?: number
}

export function withMoreSteps(body: string, more: string[]): string {
  const { steps = [], subheadings = [] } = stepsSectionOf(body) ?? {}
  if (steps.length === 0 && subheadings.length > 0) return more.reduce(withStepAsHeading, body)
  if (steps.length + more.length > MOST_STEPS)
    throw new UserError(`A runbook has at most ${MOST_STEPS} steps. Split it in two.`)
  return withSteps(body, [...steps.map(({ text }) => text), ...more])
}

/** Many people give each step a heading, such as "### Step 2: Deploy". The new one follows the last one's pattern. */
function withStepAsHeading(body: string, step: string): string {
  const subheadings = stepsSectionOf(body)?.subheadings ?? []
  const last = subheadings.findLast(({ text }) => NUMBERED_HEADING.test(text))
  if (!last)
    throw new UserError(
      'Its steps stand under subheadings with no numbers, so the place for another is unclear. Use an editor.',
    )
  const label = NUMBERED_HEADING.exec(last.text)?.[0].replace(/\d+/, (number) => String(Number(number) + 1))
  const added = `${'#'.repeat(last.depth)} ${label}${step.replace(/\n+/, '\n\n')}`
  const result = body.split('\n').toSpliced(last.end, 0, '', added).join('\n')
  if (stepsSectionOf(result)?.subheadings.length === subheadings.length + 1) return result
  throw unreadable()
}

/** Text between two steps belongs to the one before it: it moves with that step, and stays behind if the step goes. */
export function withSteps(body: string, texts: string[]): string {
  const section = stepsSectionOf(body)
  if (!section) {
    if (texts.length === 0) return body
    const headed = `${body.trimEnd()}\n\n## Steps\n`
    if (!stepsSectionOf(headed)) throw unreadable()
    return withSteps(headed, texts)
  }
  const { steps: old, end } = section
  const plan = planOf(old, texts)
  const planned = plan.map(({ text }) => text)
  if (
    isDeepStrictEqual(
      planned,
      old.map(({ text }) => text),
    )
  )
    return body

  const lines = body.split('\n')
  const between = old.map((step, at) => lines.slice(step.end, old[at + 1]?.start ?? end))
  const places = placesOf(old, plan)
  const notes = groupBy(
    [...old.keys()].filter((at) => between[at]?.some(hasText)),
    (at) => places[at],
  )
  const notesAfter = (at: number): string[] =>
    (notes.get(at) ?? []).flatMap((from) => ['', ...trimmed(between[from] ?? [])])
  const usualGap = between.slice(0, -1).find((gap) => !gap.some(hasText)) ?? []

  const list = notesAfter(-1).slice(1)
  const markers = markersOf(old, plan)
  for (const [at, { text, from = -1 }] of plan.entries()) {
    const previous = plan[at - 1]?.from ?? -2
    const wereNeighbours = previous + 1 === from && !notes.has(at - 1)
    if (list.length > 0)
      list.push(...(notes.has(at - 1) ? [''] : wereNeighbours ? (between[previous] ?? []) : usualGap))
    list.push(...linesOfStep(text, markers[at] ?? '', old[from], lines), ...notesAfter(at))
  }
  const before = old[0] ? lines.slice(0, old[0].start) : [...lines.slice(0, end), '']
  const after = lines.slice(end)
  const result = [...before, ...list, ...(hasText(after[0] ?? '') ? [''] : []), ...after].join('\n')
  if (isDeepStrictEqual(stepsOf(result), planned)) return result
  throw unreadable()
}

const unreadable = (): UserError =>
  new UserError(
    'The steps would not read back as given. Check for a code block that is never closed, or use an editor.',
  )

/** Pairs each new step with the old one that it repeats or rewords. */
function planOf(old: ListedStep[], texts: string[]): PlannedStep[] {
  const alike = groupBy(old.keys(), (at) => old[at]?.text)
  const plan: PlannedStep[] = texts.map((text) => ({ text, from: alike.get(text)?.shift() }))
  const free = new Set([...alike.values()].flat().slice(0, MOST_STEPS))
  const leads = [...free].flatMap((from) => leadsOf(old[from]?.text ?? '').map((lead) => ({ ...lead, from })))
  const pairs = plan
    .filter(({ from }) => from === undefined)
    .flatMap((step) => {
      const words = wordsOf(step.text.split('\n', 1)[0] ?? '')
      return leads.map((lead) => ({ step, lead, share: shareOf(words, lead.words) }))
    })
    .filter(({ share }) => share > SMALLEST_SHARE_OF_WORDS)
  for (const { step, lead } of pairs.sort((a, b) => b.share - a.share)) {
    if (step.from !== undefined || !free.delete(lead.from)) continue
    step.from = lead.from
    // Someone who gives one line is restating the instruction, not asking to drop the command or warning under it.
    if (!step.text.includes('\n')) step.text += lead.rest
  }
  return plan
}

/** Each way to split a step, within its first paragraph, into its instruction and the rest. */
function leadsOf(text: string): { words: Set<string>; rest: string }[] {
  const lines = (text.split(/\n\s*(?:\n|```|~~~)/, 1)[0] ?? '').split('\n', MOST_LINES_OF_A_LEAD)
  return lines.map((_, at) => {
    const lead = lines.slice(0, at + 1).join('\n')
    return { words: wordsOf(lead), rest: text.slice(lead.length) }
  })
}

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu))

function shareOf(a: Set<string>, b: Set<string>): number {
  let shared = 0
  for (const word of a) if (b.has(word)) shared++
  return (2 * shared) / (a.size + b.size)
}

/** For each old step, the new step that its notes follow; -1 puts them before the first. */
function placesOf(old: ListedStep[], plan: PlannedStep[]): number[] {
  const kept = new Map(plan.map(({ from }, at) => [from, at]))
  let place = -1
  return old.map((_, from) => {
    const next = plan[place + 1]
    const isReplaced = next !== undefined && next.from === undefined
    place = kept.get(from) ?? (isReplaced ? place + 1 : place)
    return place
  })
}

/** Follows the list's own style: bullets, "1)" or a "1." on every line. */
function markersOf(old: ListedStep[], plan: PlannedStep[]): string[] {
  const first = old[0]?.marker ?? '1. '
  const stride = old.length > 1 && old.every(({ marker }) => numberIn(marker) === numberIn(first)) ? 0 : 1
  let number = numberIn(first) - stride
  return plan.map(({ from = -1 }, at) => {
    const marker = old[from]?.marker ?? first
    number = from === at ? numberIn(marker) : number + stride
    return marker.replace(/\d+/, String(number))
  })
}

function linesOfStep(text: string, marker: string, old: ListedStep | undefined, lines: string[]): string[] {
  if (old?.text === text && old.marker.length === marker.length) {
    const [first = '', ...rest] = lines.slice(old.start, old.end)
    return [marker + first.slice(marker.length), ...rest]
  }
  const spaced = marker.replace(/\t?$/, '').replace(/\S$/, '$& ')
  return text.split('\n').map((line, at) => (at === 0 ? spaced + line : line && ' '.repeat(spaced.length) + line))
}

const hasText = (line: string): boolean => line.trim() !== ''
const trimmed = (lines: string[]): string[] => lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1)
