import { relative } from 'pathe'
import { shorten } from '../../../base/text.ts'
import type { Problem } from '../../../entry/entry.ts'
import { lineOfField } from '../../../entry/reading.ts'
import { termsIn } from '../../../text/terms.ts'
import { type Caller, inMemory } from '../../../workspace/workspace.ts'
import { type Outcome, outcomesOf } from '../../eval/outcomes.ts'
import {
  hasPassed,
  isFault,
  phraseTests,
  type TriggerTest,
  testIdentity,
  writtenTests,
} from '../../eval/trigger-tests.ts'
import type { Side, Sides } from './sides.ts'

/** Any change shifts the weight of every word a little, which can tip a case that lay on the threshold. */
const SLIGHT_SHIFT = 0.05
const LONGEST_PROMPT = 100

/** A skill is tested on its authors' cases, and where it has none, on the phrases that it quotes. */
export function testsOf({ library, compiled }: Side): { tests: TriggerTest[]; skipped: Problem[] } {
  const { entries } = compiled.inventory
  const { tests, skipped } = writtenTests(entries)
  const tested = new Set(tests.map(({ skill }) => skill))
  const untested = entries.filter((entry) => !tested.has(entry))
  return {
    tests: [...tests, ...phraseTests(untested, compiled)],
    skipped: skipped.map((problem) => ({ ...problem, path: relative(library, problem.path) })),
  }
}

/** Written cases always run. A library quotes many more phrases, so only those near the change do. */
function affected(tests: TriggerTest[], { head, isChanged }: Sides): TriggerTest[] {
  const changed = new Set(head.compiled.inventory.entries.filter(isChanged))
  const terms = new Set(
    [...changed].flatMap(({ name, description, whenToUse, triggers }) =>
      termsIn([name, description, whenToUse, ...triggers].join(' ')),
    ),
  )
  return tests.filter(
    ({ file, skill, prompt }) => file || changed.has(skill) || termsIn(prompt).some((term) => terms.has(term)),
  )
}

interface TestRun {
  test: TriggerTest
  outcome: Outcome
}

async function run(tests: TriggerTest[], side: Side | undefined, { system }: Caller): Promise<TestRun[]> {
  if (!side || tests.length === 0) return []
  const index = await inMemory(async () => side.compiled, system).index('prompt-submit')
  return outcomesOf(tests, index).flatMap((outcome, at) => (tests[at] ? [{ test: tests[at], outcome }] : []))
}

export async function triggerFindings(
  sides: Sides,
  tests: { head: TriggerTest[]; base: TriggerTest[] },
  caller: Caller,
): Promise<{ added: Problem[]; old: number; ran: number }> {
  const chosen = affected(tests.head, sides)
  const failed = (await run(chosen, sides.head, caller)).filter(({ outcome }) => !hasPassed(outcome))
  const formerIdentity = (test: TriggerTest): string => testIdentity(test, sides.formerOf(test.skill)?.key ?? '')
  const wanted = new Set(failed.map(({ test }) => formerIdentity(test)))
  const again = tests.base.filter((test) => wanted.has(testIdentity(test, test.skill.key)))
  const before = new Map(
    (await run(again, sides.base, caller)).map(({ test, outcome }) => [testIdentity(test, test.skill.key), outcome]),
  )

  const added: Problem[] = []
  let old = 0
  for (const { test, outcome } of failed) {
    const was = before.get(formerIdentity(test))
    if (was && hasPassed(was)) {
      const isSlight = was.best === outcome.best && Math.abs(was.confidence - outcome.confidence) < SLIGHT_SHIFT
      const isOwnDoing = test.file !== undefined && sides.isChanged(test.skill)
      if (!isSlight || isOwnDoing) added.push(problemOf({ test, outcome }, sides, 'error', 'It passed on the base.'))
      else if (test.file) added.push(problemOf({ test, outcome }, sides, 'warning', 'It only just passed on the base.'))
    } else if (isFault(test, outcome)) {
      if (was) old++
      else added.push(problemOf({ test, outcome }, sides, 'warning', 'The test is new.'))
    }
  }
  return { added, old, ran: chosen.length }
}

function problemOf({ test, outcome }: TestRun, sides: Sides, severity: Problem['severity'], history: string): Problem {
  const { skill, file } = test
  const taker = sides.head.compiled.inventory.entries.find(({ key }) => key === outcome.pick)
  // A reviewer sees an annotation only on a file of the pull request.
  const blamed = taker && sides.isChanged(taker) ? taker : skill
  const result =
    outcome.verdict === 'noise'
      ? `should not lead to ${skill.id}, and does`
      : `should lead to ${skill.id}, and ${taker ? `${taker.id} takes it` : 'gets no suggestion'}`
  const source = file ? relative(sides.head.library, file) : 'quoted in its description'
  return {
    rule: 'trigger-test',
    severity,
    path: relative(sides.head.library, blamed.path),
    line: lineOfField(blamed.reading, 'description:'),
    message: `"${shorten(test.prompt, LONGEST_PROMPT)}" (${source}) ${result}. ${history}`,
  }
}
