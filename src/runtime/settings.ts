import { type Fields, fieldsOf, parseFields, parseJson } from '../base/values.ts'
import { HookError } from '../claude/payloads.ts'
import { inRepo, type Place } from '../claude/place.ts'
import { type Settings, settingsOf } from '../settings/reader.ts'
import { projectSettingsFile, SETTINGS_FILE, userSettingsFile } from '../state/files.ts'
import { gitRootAbove } from './git-root.ts'
import type { Platform } from './platform.ts'

export async function readSettings(platform: Platform, place: Place): Promise<Settings> {
  const [isThere, user, own, gitRoot] = await Promise.all([
    platform.stat(userSettingsFile(place)),
    platform.readText(userSettingsFile(place)),
    platform.readText(`${place.project}/${SETTINGS_FILE}`),
    gitRootAbove(platform, place.project),
  ])
  if (isThere && user === undefined) throw new HookError('bad-settings')
  const repo = inRepo(place, gitRoot, own !== undefined)
  const shared = repo.settingsFolder === place.project ? own : await platform.readText(projectSettingsFile(repo))
  return settingsOf(ownSettings(user), parseFields(shared), repo.root)
}

/** The user's mutes are in there, so while it is broken we cannot know what we may say. */
function ownSettings(text = ''): Fields {
  try {
    return text.trim() ? fieldsOf(parseJson(text)) : {}
  } catch {
    throw new HookError('bad-settings')
  }
}
