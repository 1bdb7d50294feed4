import { rounded } from '../../base/numbers.ts'
import { oneLine, shorten } from '../../base/text.ts'
import type { Entry } from '../../entry/entry.ts'
import { derivedFrom } from '../../entry/reading-cache.ts'
import type { Catalog, Condition } from '../catalog.ts'
import { catalogDigest } from '../catalog.ts'
import { type Edge, nodeKey } from '../map.ts'

const LONGEST_SENTENCE = 400
const LONGEST_EVIDENCE = 160

/** These weights add up to at most 1. An entry named for fixing, or for this condition, beats one that only mentions it. */
const WEIGHTS = { description: 0.4, body: 0.2, namedFixer: 0.2, namedForCondition: 0.2, leading: 0.1, repeated: 0.1 }

const FIXING = /\b(?:fix|resolv|resolution|debug|troubleshoot|diagnos|repair|recover|unbreak|investigat|root.cause)/i
const OCCASION = /\b(?:use|invoke|trigger|activate|apply|run)\w*(?: \w+){0,3} (?:when|whenever|if|on)\b|^when\b/i
/** From these words on, a sentence is about preventing a failure or about the time after its fix. */
const OTHER_TIME = /^after\b|\b(?:without|prevent|avoid|skip)/i
/** These words narrow a failure to a kind that the hook could not recognise from the output. */
const QUALIFIER =
  /^(?: or [\w ]{1,20})? (?:after|about|involving|mention\w*|caused by|due to|related to|during|in (?:CI|production)|on CI)\b/i
const TROUBLE =
  '(?:errors?|failures?|issues|problems|conflicts?|breakages?)(?![ -](?:handling|messages?|reporting|tracking|codes?|boundar))'
/** Lets each subject of a list reach the noun after it, as "build" does in "build, lint or type errors". */
const LIST = '(?:(?:/|,? and |,? or |, )[\\w.+-]+){0,3}'

interface Offer {
  text: string
  weight: number
}

function patternOf({ subjects, problems = [] }: Condition): RegExp | undefined {
  const phrases = subjects ? [`(?:${subjects.join('|')})${LIST} ${TROUBLE}`, ...problems] : problems
  return phrases.length > 0 ? new RegExp(`\\b(?:${phrases.join('|')})\\b`, 'i') : undefined
}

/** The sentences that offer help with something gone wrong. */
function offers(sentences: string[], isOffer: (sentence: string) => boolean): string[] {
  return sentences
    .filter(isOffer)
    .map((sentence) => oneLine(sentence.slice(0, LONGEST_SENTENCE).split(OTHER_TIME, 1)[0] ?? '').replace(/^[-*] /, ''))
    .filter(isOffer)
}

function passagesOf({ name, description, reading }: Entry): Offer[] {
  const isNamed = FIXING.test(name)
  const bonus = isNamed ? WEIGHTS.namedFixer : 0
  return [
    ...offers(reading.summary.wanted, (sentence) => FIXING.test(sentence) || OCCASION.test(sentence)).map((text) => ({
      text,
      weight: WEIGHTS.description + bonus + (description.startsWith(text) ? WEIGHTS.leading : 0),
    })),
    ...offers(reading.occasions, (sentence) => isNamed || FIXING.test(sentence)).map((text) => ({
      text,
      weight: WEIGHTS.body + bonus,
    })),
  ]
}

function names(pattern: RegExp, text: string): boolean {
  const match = pattern.exec(text)
  return match !== null && !QUALIFIER.test(text.slice(match.index + match[0].length))
}

/** `remediates` edges, from sentences that offer to fix a condition or ask to be used when it occurs. */
export function inferRemedies(entries: Entry[], catalog: Catalog): Edge[] {
  const patterns = Object.entries(catalog.conditions).map(([slug, condition]) => ({
    slug,
    pattern: patternOf(condition),
  }))
  const remediesOf = (entry: Entry): Pick<Edge, 'to' | 'evidence' | 'weight'>[] => {
    const passages = passagesOf(entry)
    return patterns.flatMap(({ slug, pattern }) => {
      const [first, second] = passages.filter(({ text }) => pattern && names(pattern, text))
      if (!first) return []
      const isNamed = entry.name.split(/[-_]/).some((word) => pattern?.test(`${word} errors`))
      const bonus = (second ? WEIGHTS.repeated : 0) + (isNamed ? WEIGHTS.namedForCondition : 0)
      const weight = rounded(first.weight + bonus)
      const evidence = shorten(first.text, LONGEST_EVIDENCE)
      return [{ to: nodeKey('condition', slug), evidence, weight }]
    })
  }
  return entries.flatMap((entry) =>
    derivedFrom(entry.reading, 'remedies', `${entry.name} ${catalogDigest(catalog)}`, () => remediesOf(entry)).map(
      ({ to, evidence, weight }): Edge => ({
        type: 'remediates',
        from: entry.key,
        to,
        origin: 'inferred',
        file: entry.path,
        evidence,
        weight,
      }),
    ),
  )
}
