import type { Index } from '../../index/format.ts'
import { wordsOf } from '../../text/tokenizer.ts'
import { nameKey } from './records.ts'
import type { Request } from './request.ts'

/** What a prompt says outright about which entries to use. */
export interface Mentions {
  /** The entries that have the first name that it asks for. */
  asked?: { clause: string; entries: number[]; isAgent: boolean }
  declined: number[]
  /** "Don't use any skills." */
  declinesAll: boolean
  /** The words after "don't use", which are no evidence for anything. */
  unwanted: string[]
}

/** A verb with or without a negation, or a refusal that needs no verb; then what follows in the clause. */
const MENTION =
  /\b(?:(?:(don['’]?t|do not|never|stop|no need to|not to|avoid|without)(?: ever| want(?: you)? to)? )?(?:use|using|run|invoke|invoking|load|try|apply|call)|(without|avoid|skip|not|no)) (?:(?:the|my|our|that|this|your|any) )?(?=((?:[^\n,;!?.]|\.\w){1,120}))/gi
const VERBS = ['use', 'using', 'run', 'invoke', 'invoking', 'load', 'try', 'apply', 'call']
const KINDS = ['skill', 'skills', 'agent', 'subagent', 'command']
const LONGEST_NAME = 8
const MOST_MENTIONS = 12
const LONGEST_LEAD = 40
const DOUBTS = ['dont', 'didnt', 'shouldnt', 'wont', 'not', 'never', 'did', 'why']

export function mentionsOf({ text, words: said }: Request, index: Index): Mentions {
  const mentions: Mentions = { declined: [], declinesAll: false, unwanted: [] }
  // Compiling the pattern takes longer than ranking does.
  if (!said.some((word) => VERBS.includes(word) || KINDS.includes(word))) return mentions
  let count = 0
  for (const { 1: negation, 2: refusal, 3: clause = '', index: at } of text.matchAll(MENTION)) {
    if (++count > MOST_MENTIONS) break
    const words = wordsOf(clause).slice(0, LONGEST_NAME + 1)
    const kind = words.find((word) => KINDS.includes(word))
    const startsWithKind = kind !== undefined && kind === words[0]
    if (refusal && !kind) continue

    // A name may itself hold "skill" or "agent", so the longest reading comes first.
    const names = words.flatMap((word, end) => (end > 0 && KINDS.includes(word) ? [words.slice(0, end)] : [])).reverse()
    const [first = '', second = ''] = clause.split(' ', 2)
    if (negation || /[-:/`]/.test(first)) names.push(wordsOf(first))
    if (startsWithKind) names.push(wordsOf(second))
    const named = firstKnown(names, index)

    if (!negation && !refusal && !(named && isOnlyMentioned(text.slice(Math.max(0, at - LONGEST_LEAD), at))))
      mentions.asked ??= named && { clause, entries: named, isAgent: kind?.endsWith('agent') ?? false }
    else if (named) mentions.declined.push(...named)
    else if (startsWithKind && kind.startsWith('skill')) mentions.declinesAll = true
    if ((negation || refusal) && !startsWithKind) mentions.unwanted.push(...(names[0] ?? []))
  }
  return mentions
}

/** "You don't need to use X" and "why did you use X?" ask for nothing, though "why not use X" does. */
function isOnlyMentioned(lead: string): boolean {
  const words = wordsOf(lead.split(/[\n.,;:!?]| and | but | so /).at(-1) ?? '')
  return !/^why (?:not|dont)/.test(words.join(' ')) && words.some((word) => DOUBTS.includes(word))
}

function firstKnown(names: string[][], index: Index): number[] | undefined {
  for (const name of names) {
    const entries = index.words(nameKey(name))
    if (entries) return [...entries]
  }
  return undefined
}
