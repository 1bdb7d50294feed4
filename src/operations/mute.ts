import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { flag, oneOf } from '../base/schema.ts'
import { lines } from '../base/terminal.ts'
import { oneLine } from '../base/text.ts'
import type { Problem } from '../entry/entry.ts'
import type { Graph } from '../graph/graph.ts'
import { isEntryNode } from '../graph/graph.ts'
import { entryNamed } from '../graph/names.ts'
import { HOOK_NAMES } from '../index/format.ts'
import { readSettings } from '../runtime/settings.ts'
import { readConfig } from '../settings/file.ts'
import { describeMute, setMutes } from '../settings/mutes.ts'
import type { Mute, MuteTarget } from '../settings/reader.ts'
import { isEntryMuted } from '../settings/reader.ts'
import { updateConfig } from '../settings/update.ts'
import { projectSettingsFile, userSettingsFile } from '../state/files.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { type Context, defineOperation } from './operation.ts'

const Targets = Type.Object({
  ids: Type.Optional(Type.Array(Type.String(), { description: 'Skills, commands or agents.' })),
  plugin: Type.Optional(Type.String({ description: 'Everything in this plugin.' })),
  hook: Type.Optional(oneOf(HOOK_NAMES, { description: 'One of the four moments.' })),
  all: flag('Every suggestion in this project.'),
})

interface Changed {
  changed: Mute[]
  /** Mutes that still silence what was unmuted. */
  remaining?: Mute[]
  /** All that now apply in this project. */
  mutes: Mute[]
  /** What the settings say about mutes that has no effect. */
  ignored: Problem[]
  /** Why the model still gets what was hidden, if it does. */
  stillListedBecause?: string
}

/** Through the hooks' own reader, so that this shows exactly what they honour. */
async function mutesOf({ system, place }: Context): Promise<Pick<Changed, 'mutes' | 'ignored'>> {
  const { mutes } = await readSettings(system.platform, place)
  const problems = await system.look((files) =>
    [userSettingsFile(place), projectSettingsFile(place)].flatMap((path) => readConfig(files, path).problems),
  )
  return { mutes, ignored: problems.filter(({ message }) => /\b(?:mute|hide|projects)/.test(message)) }
}

/** The state folder outlives plugin updates, and hooks read its settings at every event. */
async function saveMutes({ system, place }: Context, mutes: Mute[], isMuted: boolean): Promise<void> {
  await readSettings(system.platform, place)
  // Hiding mutes too, so it takes the place of a plain mute.
  const replaced = isMuted ? mutes.flatMap(({ isHidden, ...plain }) => (isHidden ? [plain] : [])) : []
  await updateConfig(system, userSettingsFile(place), (settings) => {
    setMutes(settings, place, replaced, false)
    setMutes(settings, place, mutes, isMuted)
  })
}

async function whyStillListed(context: Context): Promise<string | undefined> {
  const { listingEffect } = await import('../features/context/scene.ts')
  const { listing, inertBecause } = await listingEffect(
    context,
    await readSettings(context.system.platform, context.place),
  )
  return inertBecause ?? (listing === 'host' ? 'the `listing` setting is host' : undefined)
}

const warnings = (ignored: Problem[]): string[] =>
  ignored.map(({ path, line, message }) => oneLine(`Ignored: ${path}:${line}: ${message}`))

const sentences = (lead: string, records: Mute[]): string[] =>
  records.map((record) => oneLine(`${lead} ${describeMute(record)}.`))

const mute = defineOperation({
  name: 'mute',
  summary: 'Stop suggestions of a skill, a plugin, one hook or the whole project; with no argument, list the mutes',
  example: 'growth:pricing-tiers --here',
  input: Type.Object({
    ...Targets.properties,
    here: flag('Only in this project.'),
    hide: flag("Also leave it out of the model's listing. You can still type it."),
  }),
  positional: ['ids'],
  async run(input, context): Promise<Changed> {
    const targets = await targetsOf(input, context, [])
    if (input.hide && (targets.length === 0 || targets.some(({ kind }) => kind === 'hook' || kind === 'all')))
      throw new UserError('--hide goes with skills, commands, agents or --plugin. Name those, and nothing else.')
    const changed = targets.map(
      (target): Mute => ({
        ...target,
        where: input.here || target.kind === 'all' ? 'here' : 'everywhere',
        isHidden: input.hide || undefined,
      }),
    )
    if (changed.length > 0) await saveMutes(context, changed, true)
    const stillListedBecause = input.hide ? await whyStillListed(context) : undefined
    return { changed, ...(await mutesOf(context)), stillListedBecause }
  },
  render({ changed, mutes, ignored, stillListedBecause }, { command }) {
    if (changed.length === 0)
      return [...sentences('Muted:', mutes), ...warnings(ignored)].join('\n') || 'Nothing is muted here.'
    const undo = command('unmute', ...changed.flatMap(argumentsOf))
    const hiding = stillListedBecause
      ? `The model's listing does not change here, because ${stillListedBecause}.`
      : "The model's listing changes from the next session."
    return lines(
      ...sentences('Muted', changed),
      changed.some(({ isHidden }) => isHidden) && hiding,
      `To undo: \`${oneLine(undo)}\``,
    )
  },
})

const unmute = defineOperation({
  name: 'unmute',
  summary: 'Undo a mute',
  example: '--plugin growth',
  input: Targets,
  positional: ['ids'],
  async run(input, context): Promise<Changed> {
    const before = (await mutesOf(context)).mutes
    const targets = await targetsOf(input, context, before)
    if (targets.length === 0)
      throw new UserError(`Name what to unmute. \`${context.command('mute')}\` lists the mutes.`)
    const isTarget = (record: Mute): boolean =>
      targets.some(({ kind, name }) => kind === record.kind && name === record.name)
    const changed = before.filter((record) => isTarget(record) && record.where !== 'shared')
    if (changed.length > 0) await saveMutes(context, changed, false)

    const { mutes, ignored } = await mutesOf(context)
    const covers = (record: Mute): boolean =>
      targets.some(
        ({ kind, name }) => kind === 'entry' && isEntryMuted([record], { id: name, plugin: name.split(':')[0] }),
      )
    return {
      changed,
      remaining: mutes.filter((one) => one.kind === 'all' || isTarget(one) || covers(one)),
      mutes,
      ignored,
    }
  },
  render({ changed, remaining = [], ignored }, { command }) {
    const still = remaining.map((record) => {
      const next = record.where === 'shared' ? 'Edit that file' : `Run \`${command('unmute', ...argumentsOf(record))}\``
      return `${sentences('Still muted:', [record])} ${oneLine(next)} to undo that.`
    })
    return [...sentences('Unmuted', changed), ...still, ...warnings(ignored)].join('\n') || 'That was not muted.'
  },
  failed: ({ remaining = [] }) => remaining.length > 0,
})

function argumentsOf({ kind, name }: MuteTarget): string[] {
  return { entry: [name], plugin: ['--plugin', name], hook: ['--hook', name], all: ['--all'] }[kind]
}

/** What is `muted` can be named although it is no longer installed. */
async function targetsOf(input: Static<typeof Targets>, context: Context, muted: Mute[]): Promise<MuteTarget[]> {
  const { ids = [], plugin, hook, all } = input
  const workspace = openWorkspace(context)
  const targets: MuteTarget[] = []
  for (const name of ids) targets.push(muted.find((one) => one.name === name) ?? named(name, await workspace.graph()))
  if (plugin !== undefined) {
    const known = muted.some(({ name }) => name === plugin) ? [plugin] : pluginsIn(await workspace.graph())
    if (!known.includes(plugin)) throw new UserError(`No plugin "${plugin}" is enabled.${didYouMean(plugin, known)}`)
    targets.push({ kind: 'plugin', name: plugin })
  }
  if (hook) targets.push({ kind: 'hook', name: hook })
  if (all) targets.push({ kind: 'all', name: '' })
  return targets
}

function pluginsIn({ nodes }: Graph): string[] {
  return nodes.filter(({ kind }) => kind === 'plugin').map(({ id }) => id)
}

/** People leave out --plugin and --hook. */
function named(name: string, graph: Graph): MuteTarget {
  if (!graph.node(name) && pluginsIn(graph).includes(name)) return { kind: 'plugin', name }
  if (!graph.node(name) && HOOK_NAMES.some((hook) => hook === name)) return { kind: 'hook', name }
  return { kind: 'entry', name: entryNamed(name, graph.nodes.filter(isEntryNode)).id }
}

export const operations = [mute, unmute]
