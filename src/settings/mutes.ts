import { canonicalPath } from '../base/paths.ts'
import { listOf, setIn, valueAt } from '../base/values.ts'
import type { Place } from '../claude/place.ts'
import type { Card } from '../index/card.ts'
import { projectSettingsFile, userSettingsFile } from '../state/files.ts'
import { readConfig, updateConfig } from './file.ts'

const LISTS = { entry: 'entries', plugin: 'plugins', hook: 'hooks' } as const

export interface MuteTarget {
  kind: keyof typeof LISTS | 'all'
  /** Empty for `all`. */
  name: string
}

export interface MuteRecord extends MuteTarget {
  /** `shared` is the project's own skill-graph.json, which `mute` and `unmute` never write. */
  where: 'everywhere' | 'here' | 'shared'
}

/** The mutes that apply in this project. */
export function mutesOf(place: Place): MuteRecord[] {
  const user = readConfig(userSettingsFile(place)).config
  const layers = [
    ['everywhere', user.mute],
    ['here', user.projects?.[canonicalPath(place.root)]?.mute],
    ['shared', readConfig(projectSettingsFile(place)).config.mute],
  ] as const
  return layers.flatMap(([where, mute = {}]): MuteRecord[] => [
    ...(mute.all ? [{ kind: 'all', name: '', where } as const] : []),
    ...(['entry', 'plugin', 'hook'] as const).flatMap((kind) =>
      (mute[LISTS[kind]] ?? []).map((name) => ({ kind, name, where })),
    ),
  ])
}

export function isMutedIn(mutes: MuteTarget[], { id, plugin }: Pick<Card, 'id' | 'plugin'>): boolean {
  return mutes.some(({ kind, name }) => (kind === 'entry' && name === id) || (kind === 'plugin' && name === plugin))
}

export function describeMute({ kind, name, where }: MuteRecord): string {
  const what = { all: 'every suggestion', entry: name, plugin: `the plugin ${name}`, hook: `the ${name} hook` }
  const scope = { everywhere: 'in every project', here: 'in this project', shared: "by the project's skill-graph.json" }
  return `${what[kind]} ${scope[where]}`
}

/** The state folder outlives plugin updates, and hooks read its settings at every event. */
export function setMutes(place: Place, records: MuteRecord[], isMuted: boolean): Promise<void> {
  return updateConfig(userSettingsFile(place), (settings) => {
    for (const { kind, name, where } of records) {
      const holder = where === 'here' ? ['projects', canonicalPath(place.root), 'mute'] : ['mute']
      if (kind === 'all') setIn(settings, [...holder, 'all'], isMuted || undefined)
      else {
        const keys = [...holder, LISTS[kind]]
        const names = [...listOf(valueAt(settings, keys)).filter((other) => other !== name), ...(isMuted ? [name] : [])]
        setIn(settings, keys, names.length > 0 ? names : undefined)
      }
    }
  })
}
