import * as Type from '@sinclair/typebox'
import { UserError } from '../base/errors.ts'
import { flag } from '../base/schema.ts'
import { lines, paragraphs } from '../base/terminal.ts'
import { oneLine } from '../base/text.ts'
import { setIn } from '../base/values.ts'
import type { Transcripts } from '../claude/transcripts/files.ts'
import { contextCosts } from '../features/context/costs.ts'
import {
  checkLocalSettings,
  isIgnoredByHost,
  localSettingsFile,
  requiredPlugins,
  switchBack,
  switchOff,
} from '../features/context/prune.ts'
import { type PrunePlan, prunePlan } from '../features/context/prune-plan.ts'
import { listingEffect, listingScene } from '../features/context/scene.ts'
import { contextText, inertText, MODE_MEANINGS, prunePlanText } from '../features/context/text.ts'
import { usesHere } from '../features/context/uses-here.ts'
import { conversationsOf, readLogged, readMined, readUsage } from '../features/usage/counts.ts'
import { readSettings } from '../runtime/settings.ts'
import { holderOf } from '../settings/mutes.ts'
import { updateConfig } from '../settings/update.ts'
import { projectSettingsFile, userSettingsFile } from '../state/files.ts'
import { LISTING_MODES, type ListingMode } from '../suggest/listing.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { type Context, defineOperation, type Operation } from './operation.ts'

const costs = defineOperation({
  name: 'context',
  summary: 'Show what the lists of skills and agents cost in every request, and what each plugin adds',
  example: '--json',
  input: Type.Object({ all: flag('List every plugin.') }),
  async run({ all = false }, context) {
    const scene = await listingScene(openWorkspace(context), context)
    return {
      ...contextCosts(scene, await context.system.look((files) => readUsage(files, context.place))),
      view: { all },
    }
  },
  render: (result, context) => contextText(result, context, result.view.all),
})

function setter(mode: ListingMode): Operation {
  return defineOperation({
    name: `context ${mode}`,
    summary: `Give the model ${MODE_MEANINGS[mode]}`,
    example: '--here',
    input: Type.Object({ here: flag('Only in this project.') }),
    async run({ here = false }, context) {
      const { system, place } = context
      await readSettings(system.platform, place)
      await updateConfig(system, userSettingsFile(place), (settings) => {
        // An earlier choice for this project would otherwise beat the new one.
        setIn(settings, [...holderOf(settings, place, true), 'listing'], here ? mode : undefined)
        if (!here) settings.listing = mode
      })
      const effect = await listingEffect(context, await readSettings(system.platform, place))
      return { set: mode, where: here ? 'here' : 'everywhere', ...effect }
    },
    render: (result, { command, place }) =>
      lines(
        `From the next session on, ${result.where === 'here' ? 'in this project' : 'in every project'}, the listing is ${mode}: ${MODE_MEANINGS[mode]}.`,
        result.listing !== mode &&
          `Here ${oneLine(projectSettingsFile(place))} still sets ${result.listing}. To overrule it: ${command('context', mode, '--here')}`,
        inertText(result),
        result.inertBecause && `This works all the same: ${command('context', 'prune')}`,
      ),
  })
}

interface Pruned extends PrunePlan {
  path: string
  status: 'planned' | 'declined' | 'done' | 'nothing'
  inertBecause?: string
  /** The file is not plain JSON, so Claude Code does not read it. */
  isIgnored: boolean
  isFromLogsOnly?: true
}

interface Unpruned {
  path: string
  /** Keys in `enabledPlugins`. */
  restored: string[]
}

/** Mines the host's transcripts and lists them. They are too large to read without Node. */
type TranscriptReader = (context: Context) => Promise<Transcripts[]>

const pruneWith = (readTranscripts?: TranscriptReader): Operation =>
  defineOperation({
    name: 'context prune',
    summary: 'Switch off, for this project only, unused plugins for stacks that it lacks, and copies of other plugins',
    example: '--dry-run',
    input: Type.Object({
      yes: flag('Do not ask.'),
      dryRun: flag('Only show the plan.'),
      undo: flag('Switch back on what was pruned in this project.'),
    }),
    async run({ yes, dryRun, undo }, context): Promise<Pruned | Unpruned> {
      const path = localSettingsFile(context.place)
      if (undo && dryRun) throw new UserError('--undo takes no --dry-run. Leave one of them out.')
      if (undo) return { path, restored: await switchBack(context) }
      const planned = await plan(context, readTranscripts)
      if (planned.plugins.length === 0) return { ...planned, status: 'nothing' }
      if (dryRun) return planned
      if (!yes && !(await context.confirm(`${prunePlanText(planned, path, false)}\n\nGo ahead?`)))
        return { ...planned, status: 'declined' }
      await switchOff(
        context,
        planned.plugins.flatMap(({ keys }) => keys),
      )
      return { ...planned, status: 'done' }
    },
    render(result, { command }) {
      if ('restored' in result)
        return result.restored.length > 0
          ? `Switched back on, from the next session: ${oneLine(result.restored.join(', '))}.`
          : 'Nothing that was pruned is still off in this project.'
      const { status, path, isIgnored } = result
      const inert = inertText(result)
      if (status === 'nothing')
        return lines('Nothing to prune: no plugin is both unused here and for other stacks, and none is a copy.', inert)
      return paragraphs(
        prunePlanText(result, path, status === 'done'),
        lines(
          result.isFromLogsOnly && 'Without Node, only uses since skill-graph was installed are known.',
          isIgnored &&
            'Claude Code ignores that file for as long as it has comments or trailing commas. Take them out.',
          inert,
          status === 'done'
            ? `It applies from the next session. To undo: ${command('context', 'prune', '--undo')}`
            : `Nothing was changed. To go ahead: ${command('context', 'prune', '--yes')}`,
        ),
      )
    },
    failed: (result) => 'status' in result && result.status === 'declined',
  })

async function plan(context: Context, readTranscripts?: TranscriptReader): Promise<Pruned> {
  const { system, place } = context
  const path = localSettingsFile(place)
  await system.look((files) => checkLocalSettings(files, place))
  const transcripts = (await readTranscripts?.(context)) ?? []
  const scene = await listingScene(openWorkspace(context), context)
  const conversations = await system.look((files) => conversationsOf(readLogged(files, place), readMined(files, place)))
  const { isIgnored, ...facts } = await system.look((files) => ({
    usesHere: usesHere(files, place, conversations, transcripts),
    required: requiredPlugins(files, scene.compiled.inventory.plugins),
    isIgnored: isIgnoredByHost(files, path),
  }))
  return {
    ...prunePlan(scene, facts),
    path,
    status: 'planned',
    inertBecause: scene.inertBecause,
    isIgnored,
    isFromLogsOnly: readTranscripts ? undefined : true,
  }
}

export function contextOperations(readTranscripts?: TranscriptReader): Operation[] {
  return [costs, ...LISTING_MODES.map(setter), pruneWith(readTranscripts)]
}
