import { relative } from 'pathe'
import { countsOf } from '../../../base/collections.ts'
import { UserError } from '../../../base/errors.ts'
import { nodeFiles, realPathOf } from '../../../base/read.ts'
import { gitRootOf } from '../../../base/repo.ts'
import type { Problem } from '../../../entry/entry.ts'
import type { Caller } from '../../../workspace/workspace.ts'
import type { Finding } from '../../doctor/rules.ts'
import { build, keepsMap, MAP_FILE } from '../build.ts'
import { withCommitCopy } from '../commit-copy.ts'
import { asProblem, libraryFindings, willNotLoad } from '../findings.ts'
import { compileLibrary, hasErrors } from '../library.ts'
import { render } from '../render.ts'
import { duplicateFindings } from './duplicates.ts'
import { baseCommit, type Side, type Sides, sidesOf } from './sides.ts'
import { testsOf, triggerFindings } from './triggers.ts'
import { unlistedIn } from './unlisted.ts'

export interface ChangeCheck {
  ok: boolean
  library: string
  /** The library's path in its repo. */
  folder: string
  /** The commit that the working tree was compared with. */
  base: string
  entries: number
  changed: number
  triggerTests: number
  /** What the change introduces, errors first. Paths are relative to the library. */
  findings: Problem[]
  /** How many findings the base had too. Duplicates and quoted phrases are looked at only near the change. */
  old: { files: number; duplicates: number; triggerTests: number }
}

/** Compares a library's working tree with the commit at which it left `ref`. It writes nothing in the repo. */
export async function checkChange(folder: string, ref: string, caller: Caller): Promise<ChangeCheck> {
  const library = realPathOf(folder)
  const root = gitRootOf(nodeFiles, library)
  if (!root) throw new UserError(`${library} is not in a git repository. Run \`doctor --library\` on it instead.`)
  const commit = await baseCommit(root, ref, caller.env)

  return withCommitCopy(root, commit, caller.env, async (copied, discard) => {
    const head = { library, compiled: compileLibrary(library, caller.place.local) }
    const sides = sidesOf(head, root, commit, await copied)
    const [tests, baseTests] = [testsOf(head), sides.base && testsOf(sides.base)]
    const files = fileChanges(sides, (side) => [
      ...problemsIn(side, caller),
      ...unlistedIn(side),
      ...((side === head ? tests : baseTests)?.skipped ?? []),
    ])
    const stale = fileChanges(sides, (side) => staleIn(side, caller))
    const duplicates = duplicateFindings(sides)
    discard()
    const triggers = await triggerFindings(sides, { head: tests.tests, base: baseTests?.tests ?? [] }, caller)

    const findings = [files, duplicates, triggers, stale].flatMap(({ added }) => added)
    const { entries } = head.compiled.inventory
    return {
      ok: !hasErrors(findings),
      library,
      folder: relative(root, library) || '.',
      base: commit,
      entries: entries.length,
      changed: entries.filter(sides.isChanged).length,
      triggerTests: triggers.ran,
      findings: findings.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')),
      old: { files: files.old + stale.old, duplicates: duplicates.old, triggerTests: triggers.old },
    }
  })
}

interface Marked extends Problem {
  /** What tells it from others of its rule in its file, where the message says more than that. */
  mark?: string
}

/** Splits the head's problems into those that the base had, wherever their lines and files have moved, and the rest. */
function fileChanges(
  { head, base, movedTo }: Sides,
  problemsOf: (side: Side) => Marked[],
): { added: Problem[]; old: number } {
  const identityOf = ({ rule, message, mark = message }: Marked, path: string, { library }: Side): string => {
    const lasting = mark
      .replaceAll(library, '')
      .replace(/ Did you mean .*|\b(?:line|column|position|case) \d+|:\d+/g, '')
    return [rule, path, lasting].join('\n')
  }
  const now = problemsOf(head)
  const before = countsOf(
    base && now.length > 0 ? problemsOf(base).map((problem) => identityOf(problem, movedTo(problem.path), base)) : [],
  )
  const added = now.flatMap((marked) => {
    const identity = identityOf(marked, marked.path, head)
    const left = before.get(identity) ?? 0
    before.set(identity, left - 1)
    const { mark, ...problem } = marked
    return left > 0 ? [] : [problem]
  })
  return { added, old: now.length - added.length }
}

/** The gate judges copies, and `doctor` has its own finding for frontmatter that cannot be read. */
const SAID_ELSEWHERE = ['identical-copy', 'diverged-copy', 'unread-frontmatter']

function problemsIn({ library, compiled }: Side, caller: Caller): Marked[] {
  // One file is either loaded or not, whatever the message adds.
  const isOfWholeFile = (finding: Finding): boolean =>
    finding.rule === 'broken-frontmatter' || (willNotLoad(finding) && !finding.rule.startsWith('manifest-'))
  return libraryFindings(library, compiled, caller)
    .filter(({ rule }) => !SAID_ELSEWHERE.includes(rule))
    .map((finding) => ({
      ...asProblem(finding),
      // An entry that another one hides does not load either.
      severity: finding.rule === 'shadowed' ? 'error' : finding.severity,
      mark: isOfWholeFile(finding) ? '' : finding.message,
    }))
}

/** Only what the library has chosen to commit can be stale. With errors, nothing can be built to compare with. */
function staleIn({ library, compiled }: Side, { command }: Caller): Marked[] {
  if (hasErrors(compiled.problems)) return []
  const problem = (path: string, message: string): Marked => ({
    rule: 'stale',
    severity: 'error',
    path,
    message,
    mark: '',
  })
  const stale = (path: string, ...args: string[]): Marked =>
    problem(path, `It is out of date. Run this and commit: ${command(...args)}`)
  const orRefusal = (path: string, find: () => Marked[]): Marked[] => {
    try {
      return find()
    } catch (error) {
      if (error instanceof UserError) return [{ ...problem(path, error.message), mark: 'refused' }]
      throw error
    }
  }
  const here = relative('.', library) || '.'
  return [
    ...orRefusal(MAP_FILE, () =>
      keepsMap(library)
        ? build(library, compiled, { check: true }).files.map((file) => stale(file, 'build', here))
        : [],
    ),
    ...orRefusal('README.md', () =>
      render(library, compiled, { check: true })
        .filter(({ status }) => status === 'stale')
        .map(({ file }) => stale(file, 'render', '--library', here)),
    ),
  ]
}
