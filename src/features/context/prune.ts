/** Switches plugins off in the host's settings for one project, and back on. */

import { join } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { type Files, textAt } from '../../base/files.ts'
import { canonicalPath, isInside } from '../../base/paths.ts'
import { type Fields, fieldsOf, isFields, listOf, objectsIn, parseFields, setIn, textOf } from '../../base/values.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { manifestFile } from '../../claude/discovery/plugin.ts'
import type { Place } from '../../claude/place.ts'
import type { Plugin } from '../../entry/entry.ts'
import { LARGEST_SETTINGS, parseSettings } from '../../settings/reader.ts'
import { updateJsonFile } from '../../settings/update.ts'
import type { Caller } from '../../workspace/workspace.ts'

const ENABLED = 'enabledPlugins'

/** By settings file: what it said of each plugin before, where null is nothing, and whether we made the file. */
const undoFile = (place: Place): string => `${place.state}/pruned.json`

/** The one at the repo's root beats a subfolder's, and applies in every folder of the repo. */
export const localSettingsFile = (place: Place): string =>
  join(canonicalPath(place.root), '.claude/settings.local.json')

const fieldsAt = (files: Files, path: string): Fields => parseSettings(path, textAt(files, path, LARGEST_SETTINGS))

/** Throws where an edit would have no effect, or would reach other projects. */
export function checkLocalSettings(files: Files, place: Place): void {
  const path = localSettingsFile(place)
  if (!isInside(files.realPath(place.root), files.realPath(path)))
    throw new UserError(`${path} is a link that leads out of this project, so it is left alone. Replace the link.`)
  const fields = fieldsAt(files, path)
  if (!isFields(fields[ENABLED] ?? {}))
    throw new UserError(`"${ENABLED}" in ${path} must be an object. Correct it and try again.`)
}

/** We read comments and trailing commas, but the host drops a settings file that has them. */
export function isIgnoredByHost(files: Files, path: string): boolean {
  const strictly = parseFields(textAt(files, path, LARGEST_SETTINGS))
  return Object.keys(strictly).length < Object.keys(fieldsAt(files, path)).length
}

export function requiredPlugins(files: Files, plugins: Plugin[]): Map<string, string[]> {
  const disk = openDisk(files)
  return new Map(
    plugins.map(({ name, root }) => {
      const { dependencies } = disk.json(manifestFile(root)) ?? {}
      const names = [...listOf(dependencies), ...objectsIn(dependencies).flatMap((one) => textOf(one.name) ?? [])]
      return [name, names.map((required) => required.replace(/@.*/, ''))]
    }),
  )
}

/** The way back is stored first, so that no kill leaves a change that cannot be undone. */
export async function switchOff({ system, place }: Caller, keys: string[]): Promise<void> {
  const path = localSettingsFile(place)
  const { before, isNew } = await system.look((files) => ({
    before: fieldsOf(fieldsAt(files, path)[ENABLED]),
    isNew: !files.isTaken(path),
  }))
  await updateJsonFile(system, undoFile(place), (undo) => {
    for (const key of keys) setIn(undo, [path, 'before', key], before[key] ?? null)
    if (isNew) setIn(undo, [path, 'isNew'], true)
  })
  await updateJsonFile(system, path, (settings) => {
    for (const key of keys) setIn(settings, [ENABLED, key], false)
  })
}

/** Undoes every prune of this project, and returns the keys of the plugins. One that was changed since is left as it is. */
export async function switchBack({ system, place }: Caller): Promise<string[]> {
  const path = localSettingsFile(place)
  const { record, now } = await system.look((files) => {
    checkLocalSettings(files, place)
    return { record: fieldsOf(fieldsAt(files, undoFile(place))[path]), now: fieldsOf(fieldsAt(files, path)[ENABLED]) }
  })
  if (Object.keys(record).length === 0) return []
  const restored = Object.entries(fieldsOf(record.before)).filter(([key]) => now[key] === false)
  if (restored.length > 0) {
    await updateJsonFile(system, path, (settings) => {
      for (const [key, before] of restored) setIn(settings, [ENABLED, key], before ?? undefined)
    })
    const text = await system.look((files) => textAt(files, path, LARGEST_SETTINGS))
    if (record.isNew && text?.replace(/\s/g, '') === '{}') await system.remove(path)
  }
  await updateJsonFile(system, undoFile(place), (undo) => setIn(undo, [path], undefined))
  return restored.map(([key]) => key)
}
