import tools from '../../../../catalog/tools.json' with { type: 'json' }
import type { Condition } from '../../../graph/catalog.ts'
import type { ConditionRule, Language, Rules, Sign } from '../../../suggest/failure/records.ts'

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

/** Users' conditions come first: they describe one project's failures, so they are the more exact. */
export function failureRules(conditions: Record<string, Condition>): Rules {
  return {
    conditions: Object.entries(conditions)
      .sort(([, a], [, b]) => Number(!a.literals) - Number(!b.literals))
      .map(ruleOf),
    languages: LANGUAGES,
    taskRunners: tools.taskRunners,
    dismissals: tools.dismissals.map(signOf),
    mistakes: tools.mistakes.map(signOf),
    passes: tools.passes.map(signOf),
  }
}
