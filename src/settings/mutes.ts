import { UserError } from '../base/errors.ts'
import type { Fields } from '../base/values.ts'
import { isFields, setIn, valueAt } from '../base/values.ts'
import type { Place } from '../claude/place.ts'
import { userSettingsFile } from '../state/files.ts'
import type { Mute } from './reader.ts'
import { MUTE_LISTS, projectKeyIn } from './reader.ts'

export function describeMute({ kind, name, where, isHidden }: Mute): string {
  const what = { all: 'every suggestion', entry: name, plugin: `the plugin ${name}`, hook: `the ${name} hook` }
  const scope = { everywhere: 'in every project', here: 'in this project', shared: "by the project's skill-graph.json" }
  return `${what[kind]} ${scope[where]}${isHidden ? ', and hidden from the model' : ''}`
}

/** Adds mutes to the user's settings, or takes them out. Items that it does not understand stay. */
export function setMutes(settings: Fields, place: Place, mutes: Mute[], isMuted: boolean): void {
  for (const { kind, name, where, isHidden } of mutes) {
    const holder = holderOf(settings, place, where === 'here', [isHidden ? 'hide' : 'mute'])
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

/** The keys that lead to an object of the user's settings, for every project or only for this one. */
export function holderOf(settings: Fields, place: Place, isForProject: boolean, keys: string[] = []): string[] {
  const holder = isForProject ? ['projects', projectKeyIn(settings, place.root), ...keys] : keys
  const blocked = holder.findIndex((_, at) => !isFields(valueAt(settings, holder.slice(0, at + 1)) ?? {}))
  if (blocked < 0) return holder
  const key = holder.slice(0, blocked + 1).join('.')
  throw new UserError(`"${key}" in ${userSettingsFile(place)} must be an object. Correct it and try again.`)
}
