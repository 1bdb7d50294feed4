import type { Fields } from '../../base/values.ts'
import type { Informant } from './witness.ts'

/** The part of Claude Code's hooks-module API that we call. */
export type Engine = Informant & {
  plugin: { root: string }
  session: { root(): Promise<string>; id(): Promise<string> }
  env: {
    get(name: string): Promise<string | undefined>
    set(name: string, value: string | undefined): Promise<unknown>
  }
  fs: {
    read(path: string, range?: { offset: number; length: number }): Promise<string>
    read(path: string, range: { as: 'bytes'; offset: number; length: number }): Promise<{ base64: string }>
    write(path: string, text: string, condition: { ifVersion: number }): Promise<{ isSet: boolean }>
    rename(from: string, to: string): Promise<void>
    stat(path: string): Promise<EngineStat>
    list(path: string): Promise<{ name: string; kind: string }[]>
  }
  process: { run(argv: string[], init: { timeoutMs: number }): Promise<unknown> }
  clock: { sleep(ms: number): Promise<void> }
  ui: { log(text: string): void }
}

export interface EngineStat {
  kind: string
  size: number
  mtimeMs: number
  version: number
}

export type EventResult = { additionalContext?: string[] } | undefined
export type Next = (event: Fields) => Promise<EventResult>
export interface On {
  (event: string, hook: ($: Engine, event: Fields, next: Next) => Promise<EventResult>): unknown
  <Result>(
    event: string,
    matcher: Fields,
    hook: ($: Engine, event: Fields, next: (event: Fields) => Promise<Result>) => Promise<Result>,
  ): unknown
}

declare global {
  interface Uint8ArrayConstructor {
    fromBase64(base64: string): Uint8Array
  }
}
