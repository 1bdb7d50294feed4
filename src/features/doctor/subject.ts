import type { Files } from '../../base/files.ts'
import { textAt } from '../../base/files.ts'
import { type Fields, fieldsOf } from '../../base/values.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { type SettingsLayer, settingsLayers } from '../../claude/discovery/machine.ts'
import type { Place } from '../../claude/place.ts'
import { type Policy, policyOf } from '../../claude/policy.ts'
import type { Compiled } from '../../graph/compile.ts'
import type { Mute } from '../../settings/reader.ts'
import { LARGEST_SETTINGS, parseSettings, settingsOf } from '../../settings/reader.ts'
import { projectSettingsFile, userSettingsFile } from '../../state/files.ts'
import type { Caller } from '../../workspace/workspace.ts'

/** What is being examined: this machine as seen from the project, or `compiled.library`. */
export interface Subject extends Pick<Caller, 'place' | 'env' | 'command'> {
  /** Good only during the `look` that the subject was made in. */
  files: Files
  compiled: Compiled
  isMachine: boolean
  /** The host's settings files, weakest first; none for a library. */
  layers: SettingsLayer[]
  /** Their top-level values, with the strongest layer winning. */
  settings: Fields
  policy: Policy
  /** The environment of a session: ours, with the `env` of those settings over it. */
  sessionEnv: Fields
  mutes: Mute[]
}

export function subjectOf(files: Files, compiled: Compiled, { place, env, command }: Caller): Subject {
  const { library } = compiled
  const layers = library ? [] : settingsLayers(openDisk(files), place, place.project)
  return {
    place,
    env,
    command,
    files,
    compiled,
    isMachine: !library,
    layers,
    policy: policyOf(layers.map(({ settings }) => settings)),
    mutes: library ? [] : mutesIn(files, place),
    settings: Object.assign({}, ...layers.map(({ settings }) => settings)),
    sessionEnv: Object.assign({}, library ? {} : env, ...layers.map(({ settings }) => fieldsOf(settings.env))),
  }
}

/** The end of a fix. A library's maintainer cannot mute anything for its users. */
export function orMute({ id }: { id: string }, { command, isMachine }: Subject): string {
  return isMachine ? `, or run \`${command('mute', id)}\`` : ''
}

/** None while a settings file cannot be read, which is a finding of its own. */
function mutesIn(files: Files, place: Place): Mute[] {
  const fieldsAt = (path: string): Fields => parseSettings(path, textAt(files, path, LARGEST_SETTINGS))
  try {
    return settingsOf(fieldsAt(userSettingsFile(place)), fieldsAt(projectSettingsFile(place)), place.root).mutes
  } catch {
    return []
  }
}
