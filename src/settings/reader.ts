import { canonicalPath } from '../base/paths.ts'
import { type Fields, fieldsOf, listOf } from '../base/values.ts'
import type { Card } from '../index/card.ts'
import type { HookName } from '../index/format.ts'
import { SENSITIVITIES, type Sensitivity } from '../suggest/situation.ts'

export const RUNTIMES = ['auto', 'scripts'] as const
export const LARGEST_SETTINGS_MB = 4

interface Mutes {
  all: boolean
  entries: string[]
  plugins: string[]
  hooks: string[]
}

/** The part of skill-graph.json that hooks read at every event. A wrong value counts as unset. */
export interface Settings {
  sensitivity: Sensitivity
  notice: boolean
  runtime: (typeof RUNTIMES)[number]
  mute: Mutes
}

/** Mutes add up. Otherwise the user's choice for this project beats the project's file, which beats the user's default. */
export function settingsOf(user: Fields, shared: Fields, project: string): Settings {
  const layers = [fieldsOf(fieldsOf(user.projects)[canonicalPath(project)]), shared, user]
  const choice = <T>(key: string, allowed: readonly T[], from = layers): T | undefined =>
    from.map((layer) => allowed.find((value) => value === layer[key])).find((value) => value !== undefined)
  const mutes = layers.map((layer) => fieldsOf(layer.mute))
  const muted = (key: string): string[] => mutes.flatMap((mute) => listOf(mute[key]))
  return {
    sensitivity: choice('sensitivity', SENSITIVITIES) ?? 'normal',
    notice: choice('notice', [true, false]) ?? true,
    runtime: choice('runtime', RUNTIMES) ?? 'auto',
    mute: {
      all: mutes.some((mute) => mute.all === true),
      entries: muted('entries'),
      plugins: muted('plugins'),
      hooks: muted('hooks'),
    },
  }
}

export function isEntryMuted({ mute }: Settings, { id, plugin }: Pick<Card, 'id' | 'plugin'>): boolean {
  return mute.entries.includes(id) || (plugin !== undefined && mute.plugins.includes(plugin))
}

export function isHookMuted({ mute }: Settings, hook: HookName): boolean {
  return mute.all || mute.hooks.includes(hook)
}
