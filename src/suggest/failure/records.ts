import type { Card } from '../../index/card.ts'

export const RULES_KEY = 'rules'

/** The fixers of a condition for one language, or for none in particular. */
export function fixersKey(condition: string, language = ''): string {
  return `fixers/${condition}/${language}`
}

/** The prompt index holds these three kinds of record as well as the fixers. */
export const PASTED_KEY = 'pasted'
export const DEBUGGERS_KEY = 'pasted/debuggers'
export const markerKey = (marker: string): string => `pasted:${marker}`

/**
 * Text that tools print when they fail and that people seldom type. A prompt with none of it is not looked at, and
 * each sign is filed under the first marker that it holds, so that only a few signs are read for any prompt.
 */
export const MARKERS = [
  'Error',
  'error:',
  'error[',
  'error TS',
  'error CS',
  'error NU',
  'ERR',
  'FAIL',
  'fail',
  'code E',
  'No module named',
  'provides package',
  'No solution',
  'could not be resolved',
  'Unhandled exception',
  'terminate called',
  'cannot load',
  'memory size',
  'clippy::',
  'Failed',
  'Exception',
  'Traceback',
  'panic',
  'CONFLICT',
  'Cannot ',
  'Could not ',
  "Can't ",
  'already in use',
  'rejected]',
  '.go:',
  'Segmentation',
  'out of memory',
  'No matching',
  ' problem',
  'undefined reference',
  'Node.js v',
  'violates ',
  '" does not exist',
]

/** A sign of pasted output. `condition` is a place in `PastedRules.conditions`. A weak sign also occurs in prose. */
export type PastedSign = [condition: number, language: string, sign: Sign, isWeak?: true]

/** Strong signs come before weak ones, and then causes before their effects. */
export const rankOf = (sign: PastedSign): number => (sign[3] ? 1000 : 0) + sign[0]

export interface PastedRules {
  conditions: Pick<ConditionRule, 'slug' | 'label' | 'broader' | 'isAboutCode'>[]
  languages: Language[]
}

/**
 * Text to look for in a line, with patterns for what must come right before and after it. A pattern is compiled only
 * once its literal is found, since compiling them all would take many times the hook's budget.
 */
export type Sign = [literal: string, before?: string, after?: string]

export interface ConditionRule {
  slug: string
  label?: string
  /** The conditions whose fixers also serve this one, if the output shows them too. */
  broader?: string[]
  /** False where no language is at fault, whatever files the output names. */
  isAboutCode: boolean
  signs: [language: string, signs: Sign[]][]
  /** Looser signs, which count only when the command is one of `programs`. */
  hints: Sign[]
  programs: string[]
}

export interface Language {
  slug: string
  name: string
  /** The language whose tools and runtime this one shares. */
  base?: string
  extensions: string[]
  programs: string[]
}

export interface Rules {
  /** A cause comes before its effects, since the first condition that shows is the one reported. */
  conditions: ConditionRule[]
  /** A language comes before the one that it is based on. */
  languages: Language[]
  /** Programs of no language whose arguments name a job, as in `make test`. */
  taskRunners: string[]
  /** Signs that there is nothing to fix, however much the output looks like a failure. */
  dismissals: Sign[]
  /** Signs that the command was mistyped or cut short. Real failures print some too, so they overrule only weak signs. */
  mistakes: Sign[]
  /** Signs that a stack trace starts in code that was given on the command line or through standard input. */
  inlineFrames: Sign[]
  /** Signs that a service on this machine is not running, which is no fault of the project. */
  outages: Sign[]
  /** Signs that a run ended well. */
  passes: Sign[]
}

/** A need is met if the repo has one of the stacks, or the failure shows one of the words. */
export interface Need {
  stacks: string[]
  words: string[]
}

export interface Fixer {
  card: Card
  /** A higher score is better. Scores from different lists can be compared. */
  score: number
  needs: Need[]
  /** It touches on the condition without being made for it. */
  isIncidental?: boolean
}
