import { colors } from '../base/terminal.ts'
import { oneLine } from '../base/text.ts'
import type { Problem } from '../host/inventory.ts'

const PAINT = { error: colors.red, warning: colors.yellow, note: colors.dim }

export function hasErrors(problems: Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error')
}

/** In the form that editors and CI logs link to the file. */
export function placeOfProblem({ path, line }: Problem): string {
  return `${oneLine(path)}${line ? `:${line}` : ''}`
}

export function problemLine(problem: Problem): string {
  const { severity, message } = problem
  return `${placeOfProblem(problem)}: ${PAINT[severity](severity)}: ${oneLine(message)}`
}
