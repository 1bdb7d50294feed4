import { groupBy } from '../../base/collections.ts'
import { inTimeOrder } from '../../base/time.ts'
import type { HookName } from '../../index/format.ts'
import type { LogRecord } from '../../state/log.ts'

export interface LoggedError {
  hook: HookName
  code: string
  /** A log holds each code of a hook once. */
  sessions: number
  lastAt: number
}

export function hookErrorsIn(records: LogRecord[]): LoggedError[] {
  const errors = records.filter((record) => record.type === 'error')
  return [...groupBy(errors, ({ hook, code }) => `${hook} ${code}`).values()].flatMap((same) =>
    inTimeOrder(same)
      .slice(-1)
      .map(({ hook, code, at }) => ({ hook, code, sessions: same.length, lastAt: at })),
  )
}
