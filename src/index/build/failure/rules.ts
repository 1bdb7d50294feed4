import tools from '../../../../catalog/tools.json' with { type: 'json' }
import { groupBy } from '../../../base/collections.ts'
import type { Condition } from '../../../graph/catalog.ts'
import {
  type ConditionRule,
  type Language,
  MARKERS,
  markerKey,
  PASTED_KEY,
  type PastedRules,
  type PastedSign,
  type Rules,
  rankOf,
  type Sign,
} from '../../../suggest/failure/records.ts'
import type { Records } from '../../format.ts'

export const LANGUAGES: Language[] = Object.entries(tools.languages).map(([slug, language]) => ({ slug, ...language }))

const PROGRAMS_BY_JOB: Record<string, string[]> = tools.jobs

/** What a template may hold besides plain text and the anchors `^` and `$`. */
const PLACEHOLDERS: Record<string, string> = {
  '<any>': '.*',
  '<word>': '[\\w.]+',
  '<n>': '\\d+',
  /** A number other than zero. */
  '<count>': '\\b[1-9]\\d*',
  /** The end of a file's name. */
  '<file>': '\\w\\.[a-z]+',
  /** The start of an import that is neither a path nor an alias for one. */
  '<package>': '@?[a-z](?!:)',
}
const SPECIAL = new RegExp(`(^\\^|\\$$|${Object.keys(PLACEHOLDERS).join('|')})`)

/** The longest plain part of a template becomes the literal. */
function signOf(template: string): Sign {
  // Plain parts are at even positions.
  const parts = template.split(SPECIAL)
  const lengths = parts.map((part, at) => (at % 2 === 0 ? part.length : 0))
  const longest = lengths.indexOf(Math.max(...lengths))
  const patterns = parts.map((part, at) =>
    at % 2 === 0 ? part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') : (PLACEHOLDERS[part] ?? part),
  )
  const literal = parts[longest] ?? template
  const before = patterns.slice(0, longest).join('')
  const after = patterns.slice(longest + 1).join('')
  if (after) return [literal, before, after]
  return before ? [literal, before] : [literal]
}

function ruleOf([slug, condition]: [string, Condition]): ConditionRule {
  const { label, broader, languageless, signs = {}, hints = [], literals } = condition
  return {
    slug,
    label,
    broader,
    isAboutCode: !languageless,
    signs: literals
      ? [['any', literals.map((literal) => [literal])]]
      : Object.entries(signs).map(([language, templates]) => [language, templates.map(signOf)]),
    hints: hints.map(signOf),
    programs: PROGRAMS_BY_JOB[slug] ?? [],
  }
}

/** Users' conditions come first, because they describe one project's failures and so are more exact. */
export function failureRules(conditions: Record<string, Condition>): Rules {
  return {
    conditions: Object.entries(conditions)
      .sort(([, a], [, b]) => Number(!a.literals) - Number(!b.literals))
      .map(ruleOf),
    languages: LANGUAGES,
    taskRunners: tools.taskRunners,
    dismissals: tools.dismissals.map(signOf),
    mistakes: tools.mistakes.map(signOf),
    inlineFrames: tools.inlineFrames.map(signOf),
    outages: tools.outages.map(signOf),
    passes: tools.passes.map(signOf),
  }
}

/** A literal this long is telling wherever it stands in a line. A shorter one keeps the anchors that it has at both ends. */
const TELLING_LENGTH = 12

/** Pasted output may have been flattened onto one line, so a line's start or end can be any gap between words. */
function unanchored([literal, before = '', after = '']: Sign): Sign {
  if (before.startsWith('^') && after.endsWith('$') && literal.length < TELLING_LENGTH) return [literal, before, after]
  const start = before === '^' ? '' : before.replace(/^\^/, '\\b')
  return [literal, start, after.replace(/(?<!\\)\$$/, '(?!\\w)')]
}

/** The records that `decidePasted` reads to tell the condition. */
export function pastedRuleRecords(conditions: Record<string, Condition>): Records {
  const rules = failureRules(conditions).conditions
  const pasted: Record<string, { signs?: Record<string, string[]>; hints?: string[] } | undefined> = tools.pasted
  const strong = rules.flatMap(({ slug, signs }, place) => {
    const extra = Object.entries(pasted[slug]?.signs ?? {}).map(([language, all]): [string, Sign[]] => [
      language,
      all.map(signOf),
    ])
    return [...signs, ...extra].flatMap(([language, all]) =>
      all.map((sign): PastedSign => [place, language, unanchored(sign)]),
    )
  })
  const weak = rules.flatMap(({ slug }, place) =>
    (pasted[slug]?.hints ?? []).map((template): PastedSign => [place, 'any', signOf(template), true]),
  )
  const markerOf = ([, , sign]: PastedSign): string =>
    MARKERS.find((marker) => sign.some((part) => part?.replaceAll('\\', '').includes(marker))) ?? ''
  const summary: PastedRules = {
    conditions: rules.map(({ slug, label, broader, isAboutCode }) => ({ slug, label, broader, isAboutCode })),
    languages: LANGUAGES.map((language) => ({ ...language, programs: [] })),
  }
  const records: Records = new Map([[PASTED_KEY, summary]])
  const filed = groupBy([...strong, ...weak], markerOf)
  // A user's own signs are few, so those that hold no marker are tried after any marker.
  const own = (filed.get('') ?? []).filter(([place]) => conditions[rules[place]?.slug ?? '']?.literals)
  for (const marker of MARKERS)
    records.set(
      markerKey(marker),
      [...own, ...(filed.get(marker) ?? [])].sort((a, b) => rankOf(a) - rankOf(b)),
    )
  return records
}
