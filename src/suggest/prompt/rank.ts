import type { Index } from '../../index/format.ts'
import type { Classified } from './classifier.ts'
import { type Evidence, evidenceOf } from './evidence.ts'
import { entryFeatures, silenceFeatures } from './features.ts'
import { type Features, softmax, weighed } from './model.ts'
import { type Query, queryOf } from './query.ts'
import { LIBRARY_KEY, type Library } from './records.ts'
import type { TypedRequest } from './request.ts'
import { shortlist } from './shortlist.ts'

/** The right entry is among this many for 9 prompts in 10, and more gain nothing. */
const SHORTLIST_LENGTH = 6
/** Set by hand, as no benchmark has these: what the owner's own trigger adds to the log-odds, and what the repo's stacks do. */
const BONUS = { wholeTrigger: 8, triggerPhrase: 2.5, triggerWord: 1.2, repoStack: 0.3, foreignStack: -2 }

export interface Ranked extends Evidence {
  features: Features
  /** On the scale of the model's softmax. */
  logit: number
  /** That this entry, and no other, is what the prompt wants. */
  probability: number
}

export interface Ranking {
  query: Query
  /** Best first. */
  ranked: Ranked[]
  /** What was weighed for saying nothing. */
  silence: Features
}

export interface RankOptions {
  /** The stacks of the repo. */
  stacks?: readonly string[]
  length?: number
  isFirstTurn?: boolean
  classified?: Classified
}

export function rank(
  request: TypedRequest,
  index: Index,
  { stacks = [], length = SHORTLIST_LENGTH, isFirstTurn = true, classified }: RankOptions = {},
): Ranking {
  const library = index.json<Library>(LIBRARY_KEY) ?? EMPTY_LIBRARY
  const query = queryOf(request, index, library)
  const ranked: Ranked[] = []
  for (const listed of shortlist(query, index, library, length)) {
    const evidence = evidenceOf(listed, query, index, stacks)
    if (!evidence) continue
    const features = entryFeatures(evidence, query)
    const logit = weighed(features, library.model.entry) + bonusOf(evidence, stacks.length > 0)
    ranked.push(Object.assign(evidence, { features, logit, probability: 0 }))
  }
  ranked.sort((a, b) => b.logit - a.logit)

  const silence = silenceFeatures(query, library.size, isFirstTurn, classified)
  const probabilities = softmax([...ranked.map(({ logit }) => logit), weighed(silence, library.model.silence)])
  ranked.forEach((item, at) => {
    item.probability = probabilities[at] ?? 0
  })
  return { query, ranked, silence }
}

const EMPTY_LIBRARY: Library = { size: 0, unknownWeight: 1, model: { entry: {}, silence: {} }, keywords: [] }

function bonusOf({ triggers, said, stack, profile }: Evidence, knowsRepo: boolean): number {
  let trigger = triggers.length > 0 ? BONUS.triggerWord : 0
  if (said || triggers.some((terms) => terms.length > 1)) trigger = BONUS.triggerPhrase
  if (said === 'whole') trigger = BONUS.wholeTrigger
  const isForeign = knowsRepo && profile.languages.length > 0 && (stack === 'other' || stack === 'unasked')
  const fit = stack === 'repo' ? BONUS.repoStack : isForeign ? BONUS.foreignStack : 0
  return trigger + fit + Math.log(Math.max(profile.confidence, 0.01))
}
