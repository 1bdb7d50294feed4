import type { Fields } from '../../base/values.ts'

/** The part of Claude Code's hooks-module API that we call. */
export interface Engine {
  plugin: { root: string }
  session: {
    root(): Promise<string>
    id(): Promise<string>
    version(): Promise<{ version: string }>
    usage(what: { breakdown: 'summary' }): Promise<{ context: { breakdown: ContextBreakdown } }>
  }
  command: { list(): Promise<{ name: string; description: string; source: string }[]> }
  tool: {
    list(): Promise<{ name: string }[]>
    check(call: { tool: string; input: Fields }): Promise<{ decision: string }>
  }
  settings: { read(what: { key: string }): Promise<unknown> }
  env: {
    get(name: string): Promise<string | undefined>
    set(name: string, value: string | undefined): Promise<unknown>
  }
  fs: {
    read(path: string, range: { as: 'bytes'; offset: number; length: number }): Promise<{ base64: string }>
    read(path: string, range?: { offset: number; length: number }): Promise<string>
    write(path: string, text: string, condition: { ifVersion: number }): Promise<{ isSet: boolean; version: number }>
    write(path: string, data: string | { base64: string }): Promise<void>
    remove(path: string, condition?: { ifVersion: number }): Promise<unknown>
    rename(from: string, to: string): Promise<void>
    stat(path: string, options?: { resolve: true }): Promise<EngineStat>
    list(path: string): Promise<EngineChild[]>
  }
  process: {
    run(
      argv: string[],
      init: { timeoutMs: number; cwd?: string; env?: Record<string, string>; stdin?: string },
    ): Promise<{ exitCode: number; stdout: string; stderr: string }>
  }
  clock: {
    every(ms: number, tick: () => void): { cancel(): void }
    now(): Promise<number>
    sleep(ms: number): Promise<void>
  }
  ui: { log(text: string): void }
}

interface ContextBreakdown {
  skills?: { skillFrontmatter: { name: string; source: string }[] }
  /** Leaves out the built-in ones. */
  agents: { agentType: string }[]
}

export interface EngineStat {
  kind: string
  size: number
  mtimeMs: number
  version: number
  isLink: boolean
  /** Only where it was asked for, and the path leads somewhere. */
  realPath?: string
}

/** A link's kind is `other`. Only a regular file has its size and time. */
export interface EngineChild {
  name: string
  kind: string
  size: number
  mtimeMs: number
  isLink: boolean
}

/** The host reads and writes at most 4 MiB a call, base64 included. */
export const LARGEST_TRANSFER = 3_000_000

export type EventResult = { additionalContext?: string[] } | undefined
export type Next = (event: Fields) => Promise<EventResult>
interface Budgeted {
  /** What is left of the hook's own time. */
  budget: { remainingMs: number }
}

export interface On {
  (event: string, hook: ($: Engine, event: Fields, next: Next) => Promise<EventResult>): unknown
  <Result>(
    event: string,
    matcher: Fields,
    hook: ($: Engine, event: Fields, next: ((event: Fields) => Promise<Result>) & Budgeted) => Promise<Result>,
  ): unknown
}

declare global {
  interface Uint8Array {
    toBase64(): string
  }
  interface Uint8ArrayConstructor {
    fromBase64(base64: string): Uint8Array
  }
}
