import { nodeFiles, stampAt } from '../../base/read.ts'
import type { Place } from '../../claude/place.ts'
import { type ConfigFile, readConfig } from '../../settings/file.ts'
import { projectSettingsFile, userSettingsFile } from '../../state/files.ts'
import { localSettingsFile } from '../../workspace/local.ts'

/** Weakest first. */
export const OWN_SCOPES = ['user', 'project', 'local'] as const
export type OwnScope = (typeof OWN_SCOPES)[number]

export const SETTINGS_FILES = { user: userSettingsFile, project: projectSettingsFile, local: localSettingsFile }

const known = new Map<string, { stamp: string; file: ConfigFile }>()

/** Read again only when the file has changed, as the MCP server asks at every call. */
export function settingsIn(place: Place, scope: OwnScope): ConfigFile {
  const path = SETTINGS_FILES[scope](place)
  const stamp = stampAt(path)
  const last = known.get(path)
  const file = last?.stamp === stamp ? last.file : readConfig(nodeFiles, path)
  known.set(path, { stamp, file })
  return file
}
