import { stampOf } from '../base/files.ts'
import { parseFields } from '../base/values.ts'
import type { Place } from '../claude/place.ts'
import {
  allowedBy,
  installedPluginsFile,
  isPluginEnabled,
  managedDropInFolder,
  managedSettingsFiles,
  policyOf,
  projectHostSettingsFiles,
  userHostSettingsFile,
} from '../claude/policy.ts'
import type { Card } from '../index/card.ts'
import type { Turn } from './moment.ts'
import type { Platform } from './platform.ts'
import { gitRootAbove } from './settings.ts'

/** How the `.git` file of a linked worktree names the checkout that it was made from. */
const MAIN_CHECKOUT = /^gitdir: (.+)\/\.git\/worktrees\/[^/]+$/

/** The cards whose entries are unchanged and still switched on here. An index can be seconds old, or user-wide. */
export async function liveAmong(cards: Card[], { platform, place, pointer, roster }: Turn): Promise<Card[]> {
  const files = cards.map((card) => card.file ?? pointer?.own[card.key])
  const [layers, installed, stats, permits] = await Promise.all([
    hostSettings(platform, place),
    cards.some((card) => card.install?.path) ? platform.readText(installedPluginsFile(place)) : undefined,
    Promise.all(files.map((file) => file && platform.stat(file.path))),
    Promise.all(cards.map((card) => platform.witness.permits?.(card) ?? true)),
  ])
  const policy = policyOf(layers.map(parseFields))
  return cards.filter((card, at) => {
    const { install, access, key } = card
    const file = files[at]
    if (!permits[at] || (file && stampOf(stats[at]) !== file.stamp)) return false
    if (install && !isPluginEnabled(policy, install.key)) return false
    // An update leaves the old version in the cache.
    if (install?.path && !installed?.includes(JSON.stringify(install.path))) return false
    // The host lists a guest, so it has not applied the file that would switch it off.
    const applied = roster.guests?.keys.includes(key) ? { ...policy, skillOverrides: {} } : policy
    return access === 'read' || allowedBy(applied, card)[access === 'user' ? 'user' : 'model']
  })
}

/** The text of each of the host's settings files, weakest first. */
export async function hostSettings(platform: Platform, place: Place): Promise<(string | undefined)[]> {
  const gitRoot = await gitRootAbove(platform, place.project)
  const [main, managed] = await Promise.all([
    mainCheckoutOf(platform, gitRoot ?? place.project),
    // Under managed settings the module gets no events.
    platform.runtime === 'scripts' ? managedFiles(platform, place) : [],
  ])
  const files = [userHostSettingsFile(place), ...projectHostSettingsFiles(place.project, main ?? gitRoot), ...managed]
  return Promise.all(files.map((path) => platform.readText(path)))
}

async function mainCheckoutOf(platform: Platform, root: string): Promise<string | undefined> {
  const link = (await platform.stat(`${root}/.git`))?.isFolder === false && (await platform.readText(`${root}/.git`))
  const main = link ? MAIN_CHECKOUT.exec(link.trim())?.[1] : undefined
  return main?.startsWith('.') ? `${root}/${main}` : main
}

async function managedFiles(platform: Platform, place: Place): Promise<string[]> {
  const folder = managedDropInFolder(place)
  const dropIns = (await platform.stat(folder)) ? await platform.list(folder) : []
  return managedSettingsFiles(
    place,
    dropIns.map(({ name }) => name),
  )
}
