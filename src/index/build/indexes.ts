import model from '../../../catalog/ranker.json' with { type: 'json' }
import type { Steps } from '../../base/steps.ts'
import { atOnce } from '../../base/steps.ts'
import type { Compiled } from '../../graph/compile.ts'
import type { RankerModel } from '../../suggest/prompt/model.ts'
import type { HookName } from '../format.ts'
import { memorySource, openIndex, SHIPPED, writeIndex } from '../format.ts'
import { failureRecords, pastedRecords } from './failure/records.ts'
import { intentRecords } from './intents.ts'
import { listingRecords } from './listing.ts'
import { promptRecords } from './prompt/records.ts'
import type { IndexInput } from './routable.ts'
import { routableOf } from './routable.ts'
import { startRecords } from './start/records.ts'
import { successorRecords } from './successor.ts'

const SHIPPED_MODEL: RankerModel = model

export function indexInputOf(compiled: Compiled): IndexInput {
  const { graph, catalog, inventory } = compiled
  return { graph, catalog, entries: inventory.entries, routable: routableOf(compiled) }
}

const RECORDS = { 'session-start': startRecords, 'post-skill': successorRecords, 'tool-failure': failureRecords }

/**
 * The prompt index has the word tables attached, since a hook reads only one file, and the session-start index has the
 * listing's record. Committed ones do without.
 */
export function indexBytes(...args: Parameters<typeof indexing>): Uint8Array {
  return atOnce(indexing(...args))
}

export function* indexing(
  hook: HookName,
  input: IndexInput,
  tables: Uint8Array,
  { isAttached = true, model = SHIPPED_MODEL } = {},
): Steps<Uint8Array> {
  if (hook === 'session-start' && isAttached)
    return writeIndex(startRecords(input), writeIndex(listingRecords(input), undefined, SHIPPED))
  if (hook !== 'prompt-submit') return writeIndex(RECORDS[hook](input))
  const records = yield* promptRecords(input, openIndex(memorySource(tables), SHIPPED), model)
  for (const [key, record] of [...intentRecords(input), ...pastedRecords(input)]) records.set(key, record)
  yield
  return writeIndex(records, isAttached ? tables : undefined)
}
