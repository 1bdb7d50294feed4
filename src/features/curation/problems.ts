import { SEVERITY_COLORS } from '../../base/terminal.ts'
import { oneLine } from '../../base/text.ts'
import type { Problem } from '../../entry/entry.ts'

export function hasErrors(problems: Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error')
}

/** In the form that editors and CI logs link to the file. */
export function placeOfProblem({ path, line }: Problem): string {
  return `${oneLine(path)}${line ? `:${line}` : ''}`
}

export function problemLine(problem: Problem): string {
  const { severity, message } = problem
  return `${placeOfProblem(problem)}: ${SEVERITY_COLORS[severity](severity)}: ${oneLine(message)}`
}
