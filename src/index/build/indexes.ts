import type { Compiled } from '../../graph/compile.ts'
import type { HookName, Records } from '../format.ts'
import { writeIndex } from '../format.ts'
import { failureRecords, pastedRecords } from './failure/records.ts'
import { intentRecords } from './intents.ts'
import { promptRecords } from './prompt/records.ts'
import type { IndexInput } from './routable.ts'
import { routableOf } from './routable.ts'
import { startRecords } from './start/records.ts'
import { successorRecords } from './successor.ts'

export function indexInputOf(compiled: Compiled): IndexInput {
  return { graph: compiled.graph, catalog: compiled.catalog, routable: routableOf(compiled) }
}

const RECORDS = {
  'session-start': startRecords,
  'prompt-submit': (input: IndexInput): Records =>
    new Map([...promptRecords(input), ...intentRecords(input), ...pastedRecords(input)]),
  'post-skill': successorRecords,
  'tool-failure': failureRecords,
}

export function indexBytes(hook: HookName, input: IndexInput): Uint8Array {
  return writeIndex(RECORDS[hook](input))
}
