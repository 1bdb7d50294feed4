import type { Index } from '../../index/format.ts'
import type { Pair, Query } from './query.ts'
import { type Profile, pairsKey, profileKey, saying } from './records.ts'
import type { Listed } from './shortlist.ts'

/** All that speaks for and against one entry. */
export interface Evidence extends Pick<Listed, 'entry' | 'matches' | 'nearness' | 'keyword'> {
  profile: Profile
  /** Neighbouring terms that stand together in the entry too, by where they do. */
  pairs: Record<'summary' | 'stressed' | 'body' | 'excluded', Pair[]>
  /** Its trigger phrases whose every term is in the prompt. */
  triggers: string[][]
  /** Whether one of its triggers, word for word, is the `whole` prompt or a `part` of several words. */
  said?: 'whole' | 'part'
  /** Whether the entry's stack is named by the `prompt`, found in the `repo`, `other` than theirs, or `unasked`. */
  stack: 'none' | 'prompt' | 'repo' | 'other' | 'unasked'
}

export function evidenceOf(
  { entry, matches, nearness, keyword, isContender }: Listed,
  query: Query,
  index: Index,
  repoStacks: readonly string[],
): Evidence | undefined {
  const profile = index.json<Profile>(profileKey(entry))
  if (!profile) return undefined
  const codes = isContender && matches.length > 1 ? index.words(pairsKey(entry)) : undefined
  const pairs: Evidence['pairs'] = { summary: [], stressed: [], body: [], excluded: [] }
  query.pairs.forEach((pair) => {
    if (profile.summary.includes(pair.text)) pairs.summary.push(pair)
    else if (profile.excluded.includes(pair.text)) pairs.excluded.push(pair)
    else {
      const place = codes?.indexOf(pair.code, 1) ?? -1
      if (place > 0) pairs[place <= (codes?.[0] ?? 0) ? 'stressed' : 'body'].push(pair)
    }
  })
  const isSaid = (terms: string[]): boolean => terms.every((term) => query.terms.has(term))
  return {
    entry,
    nearness,
    keyword,
    profile,
    matches,
    pairs,
    triggers: profile.triggers.filter(isSaid),
    said: profile.sayings.length > 0 ? saidIn(saying(query.request.words), profile.sayings) : undefined,
    stack: stackFit(profile, query, repoStacks),
  }
}

function saidIn(prompt: string, sayings: string[]): Evidence['said'] {
  if (sayings.includes(prompt)) return 'whole'
  return sayings.some((words) => words.trim().includes(' ') && prompt.includes(words)) ? 'part' : undefined
}

function stackFit({ stacks, languages }: Profile, query: Query, found: readonly string[]): Evidence['stack'] {
  if (stacks.length === 0) return 'none'
  if (stacks.some((stack) => query.stacks.includes(stack))) return 'prompt'
  const spoken = query.languages.length > 0 ? query.languages : found
  if (languages.length > 0 && spoken.length > 0 && !languages.some((language) => spoken.includes(language)))
    return 'other'
  return stacks.some((stack) => found.includes(stack)) ? 'repo' : 'unasked'
}
