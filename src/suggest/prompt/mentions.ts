import type { Index } from '../../index/reader.ts'
import { wordsOf } from '../tokenizer.ts'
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

export function mentionsOf({ text, words: said }: Request, index: Index): Mentions {
  const mentions: Mentions = { declined: [], declinesAll: false, unwanted: [] }
  // Compiling the pattern takes longer than ranking does.
  if (!said.some((word) => VERBS.includes(word) || KINDS.includes(word))) return mentions
  let count = 0
  for (const [, negation, refusal, clause = ''] of text.matchAll(MENTION)) {
    if (++count > MOST_MENTIONS) break
    const words = wordsOf(clause).slice(0, LONGEST_NAME + 1)
    const kind = words.find((word) => KINDS.includes(word))
    const startsWithKind = kind !== undefined && kind === words[0]
    if (refusal && !kind) continue

    // A name may itself hold "skill" or "agent", so the longest reading comes first.
    const names = words.flatMap((word, at) => (at > 0 && KINDS.includes(word) ? [words.slice(0, at)] : [])).reverse()
    const [first = '', second = ''] = clause.split(' ', 2)
    if (negation || /[-:/`]/.test(first)) names.push(wordsOf(first))
    if (startsWithKind) names.push(wordsOf(second))
    const named = firstKnown(names, index)

    if (!negation && !refusal)
      mentions.asked ??= named && { clause, entries: named, isAgent: kind?.endsWith('agent') ?? false }
    else if (named) mentions.declined.push(...named)
    else if (startsWithKind && kind.startsWith('skill')) mentions.declinesAll = true
    if ((negation || refusal) && !startsWithKind) mentions.unwanted.push(...(names[0] ?? []))
  }
  return mentions
}

function firstKnown(names: string[][], index: Index): number[] | undefined {
  for (const name of names) {
    const entries = index.words(nameKey(name))
    if (entries) return [...entries]
  }
  return undefined
}
