import { withLock } from '../base/lock.ts'
import { readBytes } from '../base/read.ts'
import type { Fields } from '../base/values.ts'
import { writeFile } from '../base/write.ts'
import { editedSettings } from './editor.ts'
import { LARGEST_SETTINGS } from './reader.ts'
import { CONFIG_VERSION } from './schema.ts'

/** Edits a JSON file of settings, ours or the host's, in one process at a time. Refuses one that it cannot read. */
export function updateJsonFile(path: string, change: (fields: Fields) => void): Promise<void> {
  return withLock(`${path}.lock`, () => {
    const before = readBytes(path, LARGEST_SETTINGS) ?? new Uint8Array()
    const after = editedSettings(path, before, change)
    if (after !== before) writeFile(path, after)
  })
}

/** As `updateJsonFile`, for a skill-graph.json. A new one gets the format's version. */
export function updateConfig(path: string, change: (fields: Fields) => void): Promise<void> {
  return updateJsonFile(path, (fields) => {
    if (Object.keys(fields).length === 0) fields.version = CONFIG_VERSION
    change(fields)
  })
}
