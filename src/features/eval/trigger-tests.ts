/** The tests that skills bring with them: their authors' files of cases, and the phrases that they quote. */

import { basename, dirname, join } from 'pathe'
import { uniqueBy } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { namesIn } from '../../base/read.ts'
import { isSlashCommand } from '../../claude/turn.ts'
import type { Entry, Problem } from '../../entry/entry.ts'
import type { Compiled } from '../../graph/compile.ts'
import { exclusionOf } from '../../index/build/routable.ts'
import { hasFolder, triggerCasesIn } from './case-files.ts'
import type { Outcome } from './outcomes.ts'
import type { PromptCase } from './prompt-case.ts'

const TEST_FOLDER = /^(?:evals?|evaluations?|tests?)$/

export interface TriggerTest extends PromptCase {
  skill: Entry
  /** The file of cases. A quoted phrase has none. */
  file?: string
}

/** The cases in the skills' own folders. A file that cannot be read is among the `skipped`. */
export function writtenTests(entries: Entry[]): { tests: TriggerTest[]; skipped: Problem[] } {
  const skipped: Problem[] = []
  const tests = entries.filter(hasFolder).flatMap((skill) =>
    jsonFilesIn(dirname(skill.path)).flatMap((file) => {
      try {
        return triggerCasesIn(file, skill.key).map((item) => ({ ...item, skill, file }))
      } catch (error) {
        if (!(error instanceof UserError)) throw error
        const message = `Skipped: ${error.message.replaceAll(file, basename(file))}`
        skipped.push({ rule: 'unreadable-cases', severity: 'warning', path: file, message })
        return []
      }
    }),
  )
  return { tests: uniqueBy(tests, (test) => testIdentity(test, test.skill.key)), skipped }
}

function jsonFilesIn(folder: string): string[] {
  return namesIn(folder)
    .flatMap((name) => (TEST_FOLDER.test(name) ? namesIn(join(folder, name)).map((one) => `${name}/${one}`) : [name]))
    .filter((name) => /\.jsonl?$/.test(name))
    .sort()
    .map((name) => join(folder, name))
}

/** What each skill's description quotes as things that a user would say. */
export function phraseTests(skills: Entry[], compiled: Compiled): TriggerTest[] {
  return skills
    .filter((skill) => skill.kind === 'skill' && !exclusionOf(skill, compiled))
    .flatMap((skill) =>
      uniqueBy(
        skill.reading.summary.quoted.map((phrase) => phrase.trim().replace(/[,.;]$/, '')),
        (phrase) => phrase.toLowerCase(),
      )
        .filter((phrase) => !isSlashCommand(phrase))
        .map((prompt) => ({ prompt, kind: 'phrase', expected: [skill.key], skill })),
    )
}

export function testIdentity({ prompt, expected }: PromptCase, key: string): string {
  return `${key}\n${expected.length}\n${prompt}`
}

export function hasPassed({ verdict }: Outcome): boolean {
  return verdict === 'right' || verdict === 'silent'
}

/** A quoted phrase is often too short to be a request, so silence on one is no fault. */
export function isFault({ file }: TriggerTest, outcome: Outcome): boolean {
  return file ? !hasPassed(outcome) : outcome.verdict === 'wrong'
}
