import { stampOf } from '../base/files.ts'
import { parseFields } from '../base/values.ts'
import type { Place } from '../claude/place.ts'
import {
  allowedBy,
  installedPluginsFile,
  isPluginEnabled,
  policyOf,
  projectHostSettingsFiles,
  userHostSettingsFile,
} from '../claude/policy.ts'
import type { Card } from '../index/card.ts'
import type { Pointer } from '../state/files.ts'
import type { Platform } from './platform.ts'
import { gitRootAbove } from './settings.ts'

/** The cards whose entries are unchanged and still switched on here. An index can be seconds old, or user-wide. */
export async function liveAmong(cards: Card[], platform: Platform, place: Place, pointer?: Pointer): Promise<Card[]> {
  const files = cards.map((card) => card.file ?? pointer?.own[card.key])
  const [layers, installed, stats] = await Promise.all([
    hostSettings(platform, place),
    cards.some((card) => card.install?.path) ? platform.readText(installedPluginsFile(place)) : undefined,
    Promise.all(files.map((file) => file && platform.stat(file.path))),
  ])
  const policy = policyOf(layers.map(parseFields))
  return cards.filter((card, at) => {
    const { install, access } = card
    const file = files[at]
    if (file && stampOf(stats[at]) !== file.stamp) return false
    if (install && !isPluginEnabled(policy, install.key)) return false
    // An update leaves the old version in the cache.
    if (install?.path && !installed?.includes(JSON.stringify(install.path))) return false
    return access === 'read' || allowedBy(policy, card)[access === 'user' ? 'user' : 'model']
  })
}

export async function hostSettings(platform: Platform, place: Place): Promise<(string | undefined)[]> {
  const files = projectHostSettingsFiles(place.project, await gitRootAbove(platform, place.project))
  return Promise.all([userHostSettingsFile(place), ...files].map((path) => platform.readText(path)))
}
