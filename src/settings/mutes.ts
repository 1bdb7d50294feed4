import { UserError } from '../base/errors.ts'
import { canonicalPath } from '../base/paths.ts'
import type { Fields } from '../base/values.ts'
import { isFields, setIn, valueAt } from '../base/values.ts'
import type { Place } from '../claude/place.ts'
import { userSettingsFile } from '../state/files.ts'
import type { Mute } from './reader.ts'
import { MUTE_LISTS } from './reader.ts'

export function describeMute({ kind, name, where }: Mute): string {
  const what = { all: 'every suggestion', entry: name, plugin: `the plugin ${name}`, hook: `the ${name} hook` }
  const scope = { everywhere: 'in every project', here: 'in this project', shared: "by the project's skill-graph.json" }
  return `${what[kind]} ${scope[where]}`
}

/** Adds mutes to the user's settings, or takes them out. Items that it does not understand stay. */
export function setMutes(settings: Fields, place: Place, mutes: Mute[], isMuted: boolean): void {
  for (const { kind, name, where } of mutes) {
    const holder = where === 'here' ? ['projects', canonicalPath(place.root), 'mute'] : ['mute']
    const blocked = holder.findIndex((_, at) => !isFields(valueAt(settings, holder.slice(0, at + 1)) ?? {}))
    if (blocked >= 0) {
      const key = holder.slice(0, blocked + 1).join('.')
      throw new UserError(`"${key}" in ${userSettingsFile(place)} must be an object. Correct it and try again.`)
    }
    if (kind === 'all') setIn(settings, [...holder, 'all'], isMuted || undefined)
    else {
      const keys = [...holder, MUTE_LISTS[kind]]
      const items = [valueAt(settings, keys) ?? []].flat()
      const others = items.filter((item) => String(item) !== name)
      const wanted = !isMuted ? others : others.length < items.length ? items : [...items, name]
      setIn(settings, keys, wanted.length > 0 ? wanted : undefined)
    }
  }
}
