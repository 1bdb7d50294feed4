/** Gathers all that decides what the model's listings hold in a project. */

import type { Files } from '../../base/files.ts'
import { type Fields, fieldsOf } from '../../base/values.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { settingsLayers } from '../../claude/discovery/machine.ts'
import { readHostState } from '../../claude/host-state.ts'
import { type BudgetRules, budgetRules, type Contender, contendersOf } from '../../claude/listing/budget.ts'
import type { Place } from '../../claude/place.ts'
import { policyOf } from '../../claude/policy.ts'
import { readHostFacts } from '../../claude/probe/record.ts'
import type { Compiled } from '../../graph/compile.ts'
import { type ListingFacts, personalFacts } from '../../runtime/listing-plan.ts'
import { readSettings } from '../../runtime/settings.ts'
import type { Settings } from '../../settings/reader.ts'
import { logsFolder } from '../../state/files.ts'
import { type ListingMode, listingRecordIn } from '../../suggest/listing.ts'
import { type Caller, repoStacks, type Workspace } from '../../workspace/workspace.ts'
import { logsIn, recordsIn } from '../usage/logs.ts'

/** The newest logs may be those of sessions that only called the MCP server. */
const MOST_LOGS_SEARCHED = 20

export interface ListingEffect {
  /** The setting's value. */
  listing: ListingMode
  /** Why the setting has no effect here, if it has none. */
  inertBecause?: string
}

export interface ListingScene extends ListingEffect {
  compiled: Compiled
  rules: BudgetRules
  contenders: Contender[]
  facts: ListingFacts
}

/** The value that the model's listing really follows. */
export const modeInEffect = ({ listing, inertBecause }: ListingEffect): ListingMode => (inertBecause ? 'host' : listing)

/** A library is judged by the host's defaults. */
export function budgetRulesAt(
  files: Files,
  { library }: Compiled,
  { place, env }: Pick<Caller, 'place' | 'env'>,
): BudgetRules {
  if (library) return budgetRules({ settings: {}, env: {}, skillOverrides: {}, skillUsage: {} }, undefined)
  const disk = openDisk(files)
  const layers: Fields[] = settingsLayers(disk, place, place.project).map(({ settings }) => settings)
  const host = {
    settings: Object.assign({}, ...layers),
    env: Object.assign({}, env, ...layers.map((layer) => fieldsOf(layer.env))),
    skillOverrides: policyOf(layers).skillOverrides,
    skillUsage: fieldsOf(readHostState(files, place).skillUsage),
  }
  return budgetRules(host, readHostFacts(disk, place)?.listing)
}

export async function listingEffect({ system, place }: Caller, settings: Settings): Promise<ListingEffect> {
  const { listing, runtime } = settings
  if (runtime === 'scripts')
    return { listing, inertBecause: 'the setting "runtime": "scripts" keeps the hooks module off' }
  const ranScripts = await system.look((files) => lastRuntime(files, place) === 'scripts')
  return ranScripts
    ? { listing, inertBecause: 'Claude Code did not run the hooks module in your last session' }
    : { listing }
}

function lastRuntime(files: Files, place: Place): string | undefined {
  for (const { path } of logsIn(files, logsFolder(place)).slice(0, MOST_LOGS_SEARCHED)) {
    const start = recordsIn(files, path).findLast((record) => record.type === 'start')
    if (start) return start.runtime
  }
  return undefined
}

/** For this machine. Throws a `SettingsError` while a skill-graph.json cannot be read. */
export async function listingScene(workspace: Workspace, caller: Caller): Promise<ListingScene> {
  const { system, place } = caller
  const settings = await readSettings(system.platform, place)
  const compiled = await workspace.compiled()
  const indexes = { start: await workspace.index('session-start'), prompt: await workspace.index('prompt-submit') }
  const rules = await system.look((files) => budgetRulesAt(files, compiled, caller))
  const facts = {
    record: listingRecordIn(indexes.start) ?? { entries: [], intents: [] },
    indexes,
    stacks: await repoStacks(workspace, caller),
    mutes: settings.mutes,
    ...(await personalFacts(system.platform, place)),
  }
  const contenders = contendersOf(compiled.inventory.entries, rules)
  return { ...(await listingEffect(caller, settings)), compiled, rules, contenders, facts }
}
