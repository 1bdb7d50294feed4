import { MEGABYTE } from '../base/files.ts'
import { lineage } from '../base/paths.ts'
import type { Fields } from '../base/values.ts'
import { HookError } from '../claude/payloads.ts'
import type { Place } from '../claude/place.ts'
import type { Settings } from '../settings/reader.ts'
import { LARGEST_SETTINGS, parseSettings, SettingsError, settingsOf } from '../settings/reader.ts'
import { inRepo, projectSettingsFile, userSettingsFile } from '../state/files.ts'
import type { Platform } from './platform.ts'

/** The settings that apply in a project. Throws a `SettingsError` while one of the two files cannot be read. */
export async function readSettings(platform: Platform, place: Place): Promise<Settings> {
  const [user, own, gitRoot] = await Promise.all([
    fieldsAt(platform, userSettingsFile(place)),
    fieldsAt(platform, projectSettingsFile({ ...place, settingsFolder: place.project })),
    gitRootAbove(platform, place.project),
  ])
  const repo = inRepo(place, gitRoot, own !== undefined)
  const shared = repo.settingsFolder === place.project ? own : await fieldsAt(platform, projectSettingsFile(repo))
  return settingsOf(user ?? {}, shared ?? {}, repo.root)
}

async function fieldsAt(platform: Platform, path: string): Promise<Fields | undefined> {
  const stat = await platform.stat(path)
  const text = stat && (await platform.readText(path))
  if (stat?.size && text === undefined)
    throw new SettingsError(path, ` cannot be read, or is over ${LARGEST_SETTINGS / MEGABYTE} MB. Check the file.`)
  return stat && parseSettings(path, text)
}

/** Nothing where the project is a repo's root, or in no repo. */
export async function gitRootAbove(platform: Platform, project: string): Promise<string | undefined> {
  if (await platform.stat(`${project}/.git`)) return undefined
  // Without the folder, its settings cannot say what is switched off.
  if (!(await platform.stat(project))) throw new HookError('project-missing')
  const parents = lineage(project).slice(1)
  const found = await Promise.all(parents.map((folder) => platform.stat(`${folder}/.git`)))
  return parents.find((_, at) => found[at])
}
