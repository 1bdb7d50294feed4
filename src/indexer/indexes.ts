import type { Compiled } from '../graph/compile.ts'
import type { HookName } from '../index/format.ts'
import { type IndexMeta, META_KEY } from '../index/meta.ts'
import { writeIndex } from '../index/writer.ts'
import { failureRecords } from './failure-index.ts'
import type { IndexInput } from './input.ts'
import { promptRecords } from './prompt-index.ts'
import { routableOf } from './routable.ts'
import { startRecords } from './start-index.ts'
import { successorRecords } from './successor-index.ts'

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
