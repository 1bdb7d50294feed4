import type { Stat } from '../base/files.ts'
import type { Environment } from '../claude/place.ts'
import type { Index } from '../index/format.ts'
import type { Runtime } from '../state/log.ts'
import type { Witness } from './witness.ts'

/** In bytes. The start of a log has the repo's stacks, and its end about the last thousand events. */
export const LOG_ENDS = { head: 4096, tail: 128 * 1024 }

/** All that a hook needs from the outside. Node gives it to the scripts, and the host to the in-process module. */
export interface Platform {
  runtime: Runtime
  env: Environment
  witness: Witness
  /** Nothing where there is no such file. */
  openIndex(path: string): Promise<Index | undefined>
  /** This and the next two never reject: what cannot be read is not there. */
  readText(path: string): Promise<string | undefined>
  list(path: string): Promise<{ name: string; isFolder: boolean }[]>
  stat(path: string): Promise<Stat | undefined>
  /** A session's log, or of a long one the two `LOG_ENDS`. Empty where there is none. */
  readLog(path: string): Promise<string>
  /** Creates the file and its folder as needed. */
  append(path: string, text: string): Promise<void>
  /** Starts our CLI in the background, and waits for it `waitMs` at most. */
  start(args: string[], waitMs: number): Promise<void>
}
