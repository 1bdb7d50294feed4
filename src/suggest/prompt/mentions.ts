import type { Index } from '../../index/format.ts'
import { wordsOf } from '../../text/tokenizer.ts'
import { nameKey } from './records.ts'
import type { TypedRequest } from './request.ts'

/** What a prompt says outright about entries: which to use, which not to, and which it only talks about. */

export interface Mentions {
  /** The entries that have the first name that it asks for. */
  asked?: { name: string; clause: string; entries: number[]; isAgent: boolean }
  /** It asks for a skill by a name that the index lacks, so the person has made their choice. */
  asksForAnother?: boolean
  declined: number[]
  /** "Don't use any skills." */
  declinesAll: boolean
  /** It is about an entry, as in "what does the X skill do?", and not about that entry's subject. */
  discussed: number[]
  /** The words after "don't use", and those of a command line to run, which are no evidence for anything. */
  unwanted: string[]
  /** The words of what it tells the agent not to do. */
  prohibited: string[]
}

/** A verb with or without a negation, or a refusal that needs no verb; then what follows in the clause. */
const MENTION =
  /\b(?:(?:(don['’]?t|do not|never|stop|no need to|not to|avoid|without)(?: ever| want(?: you)? to)? )?(?:use|using|run|invoke|invoking|load|try|apply|call|follow|launch|spawn|ask|with|via)|(without|avoid|skip|not|no)) (?:(?:the|my|our|that|this|your|any) )?(?=((?:[^\n,;!?.]|\.\w){1,120}))/gi
const VERBS = ['use', 'using', 'run', 'invoke', 'invoking', 'load', 'try', 'apply', 'call']
const KINDS = ['skill', 'skills', 'agent', 'subagent', 'command']
const LONGEST_NAME = 8
const MOST_MENTIONS = 12
const LONGEST_LEAD = 40
const DOUBTS = 'dont didnt shouldnt wont not never did why when how wrong problem issue trouble'.split(' ')
/** Next to one of these, a name that is written as an id is talked about even with no "skill" after it. */
const TALK = /^(?:suggest|recommend|mute|unmute|uninstall|disabl|hint)/
const QUESTION_ABOUT = /\bwhat(?:['’]s| is| does) (?:the )?[`/]?(\w+(?:[-:]\w+)+)`?(?: (?:do|for)\b|\W*$)/i
const WRITTEN_AS_ID = /\w+(?:[-:]\w+)+|(?<=[`/])\w+|(?<=\b(?:suggest|recommend|mute)(?:s|ing|ed)? )\w+(?=\W*$)/g

/** A slash command inside a prompt, with the words before and after it. */
const SLASHED = /(?:(\w+)\W{0,3}?)?[\s`(]\/([a-z][\w:-]*)(?![\w/]|\.\w)`?(?: ?(\w+))?/gi
const BEFORE_A_COMMAND = ' run use using then and lets please pls do with via now first also just invoke '
/** After these, `/name` is more likely a page or a folder. */
const BEFORE_A_PATH =
  ' to at on in into from under of for the a my our get post put patch open visit route page path url is '
const AFTER_A_PATH = ' page route endpoint url path folder directory '

/** Only at the start of a clause is a negation an order. Elsewhere it states a problem: "the tests don't pass". */
const PROHIBITION =
  /(?:^|[\n.,;:!?] ?|\bplease |\bbut )(?:don['’]?t|do not|never) (\w+)((?:(?! but | just )[^\n.,;:!?]){0,120})/gi
/** With these the speaker left out "I", or the negation asks for the thing after all. */
const NO_ORDER = ' know have see think understand get remember want like forget hesitate really even '

/** Compiling a pattern takes longer than ranking does, so each runs only where a word calls for it. */
export function mentionsOf(request: TypedRequest, index: Index): Mentions {
  const { text } = request
  const words = request.words.slice(0, request.ownWords)
  const mentions: Mentions = { declined: [], declinesAll: false, discussed: [], unwanted: [], prohibited: [] }
  const namesKind = words.some((word) => KINDS.includes(word))
  if (namesKind || words.some((word) => VERBS.includes(word))) addOrders(mentions, text, index)
  if (!mentions.asked && (text.includes(' /') || text.includes('\n/') || text.includes('`/')))
    addSlashed(mentions, text, index)
  if (!mentions.asked) mentions.discussed = discussedIn(text, words, namesKind, index)
  if (words.some((word, at) => word === 'dont' || word === 'never' || (word === 'not' && words[at - 1] === 'do')))
    mentions.prohibited = Array.from(text.matchAll(PROHIBITION)).flatMap(([, verb = '', rest]) =>
      NO_ORDER.includes(` ${verb.toLowerCase()} `) ? [] : wordsOf(verb + rest),
    )
  return mentions
}

function addOrders(mentions: Mentions, text: string, index: Index): void {
  let count = 0
  for (const { 0: verb, 1: negation, 2: refusal, 3: clause = '', index: at } of text.matchAll(MENTION)) {
    if (++count > MOST_MENTIONS) break
    const words = wordsOf(clause).slice(0, LONGEST_NAME + 1)
    const kind = words.find((word) => KINDS.includes(word))
    const startsWithKind = kind !== undefined && kind === words[0]
    if (!kind && (refusal || !wordsOf(verb).some((word) => VERBS.includes(word)))) continue

    // A name may itself hold "skill" or "agent", so the longest reading comes first.
    const names = words.flatMap((word, end) => (end > 0 && KINDS.includes(word) ? [words.slice(0, end)] : [])).reverse()
    const [first = '', second = ''] = clause.split(' ', 2)
    const isId = /^[`/\w]/.test(first) && /[-:/`]/.test(first)
    // In backticks with more words, a name is the start of a command line.
    if (negation || (isId && first.split('`').length !== 2)) names.push(wordsOf(first))
    if (startsWithKind) names.push(wordsOf(second))
    const named = firstKnown(names, index)

    if (!named && !negation && isId && second.toLowerCase() === 'skill') mentions.asksForAnother = true
    if (!named && /^run `/i.test(verb + first)) mentions.unwanted.push(...wordsOf(clause.split('`')[1] ?? ''))
    if (!negation && !refusal && !(named && isOnlyMentioned(text, at)))
      mentions.asked ??= named && { ...named, clause, isAgent: kind?.endsWith('agent') ?? false }
    else if (named) mentions.declined.push(...named.entries)
    else if (startsWithKind && kind.startsWith('skill')) mentions.declinesAll = true
    if ((negation || refusal) && !startsWithKind) mentions.unwanted.push(...(names[0] ?? []))
  }
}

function addSlashed(mentions: Mentions, text: string, index: Index): void {
  for (const { 0: match, 1: before = '', 2: name = '', 3: after, index: at } of Array.from(
    text.matchAll(SLASHED),
  ).slice(0, MOST_MENTIONS)) {
    const isIn = (list: string, word = ''): boolean => list.includes(` ${word.toLowerCase()} `)
    const start = at + match.indexOf(`/${name}`)
    const opensClause = /[\n.,;:!?] ?`?$/.test(text.slice(Math.max(0, start - 3), start))
    const isAtEnd = /^\W*$/.test(text.slice(start + name.length + 1))
    const isCommand =
      opensClause || isIn(BEFORE_A_COMMAND, before) || ((isAtEnd || name.includes(':')) && !isIn(BEFORE_A_PATH, before))
    const named =
      isCommand && !isIn(AFTER_A_PATH, after) && !isOnlyMentioned(text, start) && firstKnown([wordsOf(name)], index)
    if (named && !TALK.test(before.toLowerCase())) mentions.asked ??= { ...named, clause: name, isAgent: false }
  }
}

/** "You don't need to use X" and "why did you use X?" ask for nothing, though "why not use X" does. */
function isOnlyMentioned(text: string, at: number): boolean {
  const lead = text.slice(Math.max(0, at - LONGEST_LEAD), at)
  const words = wordsOf(lead.split(/[\n.,;:!?]| and | but | so /).at(-1) ?? '')
  return !/^why (?:not|dont)/.test(words.join(' ')) && words.some((word) => DOUBTS.includes(word))
}

function discussedIn(text: string, words: string[], namesKind: boolean, index: Index): number[] {
  const names: string[][] = []
  if (namesKind)
    words.forEach((word, end) => {
      // "The deploy command" and "the billing agent" are as often the person's own program.
      if (word !== 'skill' && !(KINDS.includes(word) && text.toLowerCase().includes(`-${words[end - 1]} ${word}`)))
        return
      for (let start = Math.max(0, end - LONGEST_NAME / 2); start < end; start++) names.push(words.slice(start, end))
    })
  if (words.some((word) => word.length > 3 && 'srmudh'.includes(word.charAt(0)) && TALK.test(word)))
    names.push(...(text.match(WRITTEN_AS_ID) ?? []).map(wordsOf))
  if (words.includes('what') || words.includes('whats')) names.push(wordsOf(QUESTION_ABOUT.exec(text)?.[1] ?? ''))
  return firstKnown(names.slice(0, MOST_MENTIONS), index)?.entries ?? []
}

function firstKnown(names: string[][], index: Index): { name: string; entries: number[] } | undefined {
  for (const words of names) {
    const entries = words.length > 0 && index.words(nameKey(words))
    if (entries) return { name: words.join(' '), entries: [...entries] }
  }
  return undefined
}
