import { relative, resolve } from 'pathe'
import { checkoutOf } from '../../base/checkout.ts'
import { nodeFiles } from '../../base/read.ts'
import { marketplaceFile } from '../../claude/discovery/plugin.ts'
import type { Problem } from '../../entry/entry.ts'
import type { Compiled } from '../../graph/compile.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { fileFindings } from '../doctor/diagnose.ts'
import { type Finding, isUnloaded, RULES } from '../doctor/rules.ts'
import { subjectOf } from '../doctor/subject.ts'

/** What `doctor` finds in the files that a library's clones get. Paths are relative to the library. */
export function libraryFindings(library: string, compiled: Compiled, caller: Caller): Finding[] {
  const { isIgnored } = checkoutOf(library)
  const problems = compiled.problems.map((problem) => ({ ...problem, path: resolve(library, problem.path) }))
  const findings = fileFindings(subjectOf(nodeFiles, { ...compiled, problems }, caller))
  // Without its list of plugins a marketplace passes for a folder of skills, all of which would lie too deep.
  const isListBroken = findings.some(({ rule, path }) => rule === 'invalid-json' && path === marketplaceFile(library))
  return findings
    .filter(({ rule }) => !(isListBroken && rule === 'nested-too-deep'))
    .filter(({ path, severity }) => severity !== 'note' && !isIgnored(path))
    .map((finding) => ({ ...finding, path: relative(library, finding.path) || '.' }))
}

export function willNotLoad(finding: Finding): boolean {
  return isUnloaded(finding) || finding.rule.startsWith('manifest-')
}

/** The entries and plugins that will not load, beyond those that the compiler reports. */
export function loadProblems(library: string, compiled: Compiled, caller: Caller): Problem[] {
  const isReported = ({ rule, path }: Finding): boolean =>
    compiled.problems.some((problem) => problem.rule === rule && problem.path === path)
  return libraryFindings(library, compiled, caller)
    .filter((finding) => willNotLoad(finding) && !isReported(finding))
    .map(asProblem)
}

/** One message that stands alone: what follows, why, and what to do. */
export function asProblem(finding: Finding): Problem {
  const { rule, severity, path, line, message, fix } = finding
  const outcome = willNotLoad(finding) ? `${RULES[rule]?.title}. ` : ''
  // The compiler's own messages already say what to do.
  const isGeneral = !willNotLoad(finding) && (RULES[rule] === undefined || fix === RULES[rule].fix)
  return { rule, severity, path, line, message: `${outcome}${message}${isGeneral ? '' : ` ${fix}`}` }
}
