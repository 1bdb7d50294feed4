import type { Compiled } from '../../graph/compile.ts'
import type { HookName } from '../format.ts'
import { type IndexMeta, META_KEY } from '../meta.ts'
import { writeIndex } from '../writer.ts'
import { failureRecords } from './failure/records.ts'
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
  'prompt-submit': promptRecords,
  'post-skill': successorRecords,
  'tool-failure': failureRecords,
}

export function indexBytes(hook: HookName, input: IndexInput, meta?: IndexMeta): Uint8Array {
  const records = RECORDS[hook](input)
  return writeIndex(meta && hook === 'session-start' ? records.set(META_KEY, meta) : records)
}
