import type { Fields } from '../base/values.ts'
import type { Store } from '../workspace/refresh.ts'
import { editedSettings } from './editor.ts'
import { LARGEST_SETTINGS, unlessTooDeep } from './reader.ts'
import { CONFIG_VERSION } from './schema.ts'

/** Edits a JSON file of settings, ours or the host's, in one process at a time. Refuses one that it cannot read. */
export function updateJsonFile(store: Store, path: string, change: (fields: Fields) => void): Promise<void> {
  return store.withLock(`${path}.lock`, async () => {
    const before = (await store.look((files) => files.read(path, LARGEST_SETTINGS))) ?? new Uint8Array()
    const after = unlessTooDeep(path, () => editedSettings(path, before, change))
    if (after !== before) await store.write(path, after, { durable: true })
  })
}

/** As `updateJsonFile`, for a skill-graph.json. A new one gets the format's version. */
export function updateConfig(store: Store, path: string, change: (fields: Fields) => void): Promise<void> {
  return updateJsonFile(store, path, (fields) => {
    if (Object.keys(fields).length === 0) fields.version = CONFIG_VERSION
    change(fields)
  })
}
