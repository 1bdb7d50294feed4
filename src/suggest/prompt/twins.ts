import type { Ranked } from './rank.ts'
import type { Profile } from './records.ts'

/** Unrelated entries share about this much of their signatures. */
const CHANCE_OVERLAP = 0.15
const NAME_PART = 0.4
/** One author's entries are meant to differ, so they are twins only where they are nearly the same. */
const SIBLING_OVERLAP = 0.85
/** Too little to change a decision, and not worth the comparison. */
const NEGLIGIBLE = 0.02

/** That the entry would serve: near-duplicates pool their evidence, where they would otherwise cancel out. */
export function pooledProbability(item: Ranked, ranked: Ranked[]): number {
  let sum = item.probability
  for (const other of ranked)
    if (other !== item && other.probability > NEGLIGIBLE)
      sum += other.probability * likeness(item.profile, other.profile)
  return sum
}

/** From 0 to 1: how likely one is to serve where the other does. */
export function likeness(a: Profile, b: Profile): number {
  if (a.stacks.length > 0 && b.stacks.length > 0 && !a.stacks.some((stack) => b.stacks.includes(stack))) return 0
  const overlap = (signatureShare(a, b) + signatureShare(b, a)) / 2
  const [first, second] = [a.cards[0], b.cards[0]]
  const areSiblings = first?.plugin !== undefined && first.plugin === second?.plugin && first.kind === second.kind
  if (areSiblings && (overlap < SIBLING_OVERLAP || (hasOwnSubject(a, b) && hasOwnSubject(b, a)))) return 0
  const names = Math.min(nameShare(a, b), nameShare(b, a))
  return Math.max(0, Math.min(1, overlap - CHANCE_OVERLAP + NAME_PART * names))
}

/** Entries made from one template differ in little but a word of their names. */
function hasOwnSubject({ name }: Profile, { summary }: Profile): boolean {
  return name.some(({ term }) => !summary.includes(` ${term} `))
}

function signatureShare({ signature }: Profile, { summary }: Profile): number {
  return signature.filter((term) => summary.includes(` ${term} `)).length / Math.max(1, signature.length)
}

function nameShare(a: Profile, b: Profile): number {
  return a.name.reduce((sum, { term, share }) => (b.name.some((other) => other.term === term) ? sum + share : sum), 0)
}
