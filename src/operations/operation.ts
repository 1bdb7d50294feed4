import type { Static, TObject } from '@sinclair/typebox'
import type { Caller } from '../workspace/workspace.ts'

export interface Context extends Caller {
  /** Shows a plan and asks. False where nobody can answer. */
  confirm(question: string): Promise<boolean>
}

export interface Operation<Input extends TObject = TObject, Result = unknown> {
  /** The CLI words, such as `drift add`. */
  name: string
  summary: string
  /** The arguments of one real use, for `--help`. */
  example: string
  /** Each property is a CLI option (`dryRun` is `--dry-run`) and a field of the MCP tool. */
  input: Input
  /** The properties that the CLI takes as arguments, in order. */
  positional?: string[]
  /** Returns plain data, which `--json` prints as it is. Throws `UserError` on bad usage or input. */
  run(input: Static<Input>, context: Context): Result | Promise<Result>
  render(result: Result, context: Context): string
  /** True makes the CLI exit 1: findings, or a failed check. */
  failed?(result: Result): boolean
}

export function defineOperation<Input extends TObject, Result>(
  operation: Operation<Input, Result>,
): Operation<Input, Result> {
  return operation
}
