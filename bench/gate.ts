/**
 * Measures the duplicate gate: copies in disguise, independent entries for one job, and the library's own skills.
 * Usage: pnpm tsx bench/gate.ts [library]
 */

import { readFileSync } from 'node:fs'
import { percent } from '../src/base/numbers.ts'
import { nodeFiles } from '../src/base/read.ts'
import { table } from '../src/base/terminal.ts'
import type { Entry } from '../src/entry/entry.ts'
import { parseDocument } from '../src/entry/frontmatter.ts'
import { readingOf } from '../src/entry/reading.ts'
import type { GateEntry } from '../src/features/curation/gate/subjects.ts'
import { gateEntriesOf } from '../src/features/curation/gate/subjects.ts'
import { judge, type Verdict } from '../src/features/curation/gate/verdict.ts'
import { compile } from '../src/graph/compile.ts'
import { librarySources } from '../src/workspace/sources.ts'
import { DISGUISES } from '../tests/gate/disguises.ts'
import { SHARED_LIBRARY } from './machine.ts'
import { quantile } from './timing.ts'

/** The thresholds were chosen with this plugin's skills as candidates. The other plugins are held out. */
const TUNED_ON = 'ecc'

/** Model-labelled, by name and description: skills and commands that different authors wrote for one job. */
const SAME_JOB = [
  ['ecc:tdd-workflow', 'superpowers:test-driven-development', 'agent-skills:test-driven-development'],
  ['ecc:golang-testing', 'cc-skills-golang:golang-testing'],
  ['ecc:code-review', 'code-review:code-review', 'agent-skills:code-review-and-quality'],
  ['superpowers:requesting-code-review', 'agent-skills:code-review-and-quality'],
  ['ecc:git-workflow', 'agent-skills:git-workflow-and-versioning'],
  ['ecc:api-design', 'agent-skills:api-and-interface-design'],
  ['ecc:security-review', 'agent-skills:security-and-hardening'],
  ['ecc:seo', 'marketing-skills:seo-audit'],
  ['ecc:architecture-decision-records', 'agent-skills:documentation-and-adrs'],
  ['ecc:mcp-server-patterns', 'mcp-server-dev:build-mcp-server'],
  ['ecc:frontend-design-direction', 'frontend-design:frontend-design'],
  ['ecc:browser-qa', 'agent-skills:browser-testing-with-devtools'],
  ['superpowers:systematic-debugging', 'agent-skills:debugging-and-error-recovery'],
  ['superpowers:writing-plans', 'agent-skills:planning-and-task-breakdown'],
  ['superpowers:brainstorming', 'agent-skills:idea-refine'],
  ['superpowers:writing-skills', 'plugin-dev:skill-development', 'skill-creator:skill-creator'],
]

const sources = librarySources(nodeFiles, process.argv[2] ?? SHARED_LIBRARY)
const pool = gateEntriesOf(compile(sources))
const skills = pool.filter(({ entry }) => entry.kind === 'skill')
const rows: string[][] = [['', `tuned on (${TUNED_ON})`, 'held out']]
const details: string[] = []

function tally(title: string, cases: { entry: Entry; isCounted: boolean }[]): void {
  const cells = [true, false].map((isTuned) => {
    const part = cases.filter(({ entry }) => (entry.plugin === TUNED_ON) === isTuned)
    const count = part.filter(({ isCounted }) => isCounted).length
    return `${count}/${part.length} (${percent(count / (part.length || 1), 1)})`
  })
  rows.push([title, ...cells])
}

const duplicatesOf = (verdict: Verdict | undefined): string[] =>
  (verdict?.matches ?? []).flatMap(({ level, key }) => (level === 'duplicate' ? [key] : []))

/** Through the compiler, so that a copy's stacks are inferred from its own name and description. */
function asCandidates(entries: Entry[]): GateEntry[] {
  return gateEntriesOf(compile({ ...sources, inventory: { ...sources.inventory, entries, shadowed: [] } }))
}

for (const [title, disguise] of Object.entries(DISGUISES)) {
  const copies = skills.map(({ entry }, at): Entry => {
    const { description, body } = disguise(parseDocument(readFileSync(entry.path, 'utf8')).body, at)
    const name = `draft-${at}`
    const reading = readingOf({ fields: { description }, frontmatter: '', body, bodyLine: 1 })
    const blank = { plugin: undefined, aliases: [], triggers: [], whenToUse: '' }
    return { ...entry, ...blank, key: name, id: name, name, description, reading }
  })
  const verdicts = judge(asCandidates(copies), pool)
  const cases = skills.map(({ entry }, at) => ({ entry, isCounted: duplicatesOf(verdicts[at]).includes(entry.key) }))
  tally(`caught: ${title}`, cases)
  details.push(...cases.flatMap(({ entry, isCounted }) => (isCounted ? [] : [`missed (${title}): ${entry.key}`])))
}

const own = new Map(judge(pool, pool).map((verdict) => [verdict.path, verdict]))
const pairs = SAME_JOB.flatMap((group) =>
  pool
    .filter(({ entry }) => group.includes(entry.key))
    .flatMap(({ entry }) =>
      group
        .filter((key) => key !== entry.key)
        .map((key) => ({ entry, key, isCounted: !!own.get(entry.path)?.matches.some((match) => match.key === key) })),
    ),
)
tally('named: another author, same job', pairs)
details.push(...pairs.flatMap(({ entry, key, isCounted }) => (isCounted ? [] : [`not named: ${entry.key} > ${key}`])))

for (const [title, areSkills] of Object.entries({ skills: true, 'commands and agents': false })) {
  const originals = pool
    .filter(({ entry }) => (entry.kind === 'skill') === areSkills)
    .map(({ entry }) => ({ entry, rivals: duplicatesOf(own.get(entry.path)) }))
  tally(
    `held: the library's own ${title}`,
    originals.map(({ entry, rivals }) => ({ entry, isCounted: rivals.length > 0 })),
  )
  details.push(...originals.flatMap(({ entry, rivals }) => rivals.map((key) => `held: ${entry.key} > ${key}`)))
}
const named = skills.map(({ entry }) => own.get(entry.path)?.matches.length ?? 0)
details.push(`entries named for a skill: median ${quantile(named, 0.5)}, most ${Math.max(...named)}`)
console.log(`${table(rows)}\n\n${details.join('\n')}`)
