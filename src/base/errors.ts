/** An expected failure: bad usage or bad input. The message names the cause and the next step. */
export class UserError extends Error {}

export class NoRoomError extends UserError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The `code` of a system error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}
