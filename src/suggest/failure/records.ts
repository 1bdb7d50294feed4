import type { Card } from '../../index/card.ts'

export const RULES_KEY = 'rules'

/** The fixers of a condition for one language, or for none in particular. */
export function fixersKey(condition: string, language = ''): string {
  return `fixers/${condition}/${language}`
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
  /** Causes before their effects. */
  conditions: ConditionRule[]
  /** Each before its base. */
  languages: Language[]
  /** Programs of no language whose arguments name a job, as in `make test`. */
  taskRunners: string[]
  /** Signs that there is nothing to fix, however much the output looks like a failure. */
  dismissals: Sign[]
  /** Signs that the command was mistyped or cut short. Real failures print some too, so they overrule only weak signs. */
  mistakes: Sign[]
  /** Signs that a run ended well. */
  passes: Sign[]
}

/** Met if the repo has one of the stacks, or the failure shows one of the words. */
export interface Need {
  stacks: string[]
  words: string[]
}

export interface Fixer {
  card: Card
  /** The higher the better, and comparable between lists. */
  score: number
  needs: Need[]
}
