import { type Static, Type } from '@sinclair/typebox'
import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { flag, oneOf } from '../base/schema.ts'
import { oneLine } from '../base/text.ts'
import type { Graph } from '../graph/graph.ts'
import { isEntryNode } from '../graph/graph.ts'
import { entryNamed } from '../graph/names.ts'
import { HOOK_NAMES } from '../index/format.ts'
import { describeMute, isMutedIn, type MuteRecord, type MuteTarget, mutesOf, setMutes } from '../settings/mutes.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { type Context, defineOperation } from './operation.ts'

const Targets = Type.Object({
  ids: Type.Optional(Type.Array(Type.String(), { description: 'Skills, commands or agents.' })),
  plugin: Type.Optional(Type.String({ description: 'Everything in this plugin.' })),
  hook: Type.Optional(oneOf(HOOK_NAMES, { description: 'One of the four moments.' })),
  all: flag('Every suggestion in this project.'),
})

interface Changed {
  changed: MuteRecord[]
  /** Mutes that still silence what was unmuted. */
  remaining?: MuteRecord[]
  /** All that now apply in this project. */
  mutes: MuteRecord[]
}

const sentences = (lead: string, records: MuteRecord[]): string[] =>
  records.map((record) => oneLine(`${lead} ${describeMute(record)}.`))

const mute = defineOperation({
  name: 'mute',
  summary: 'Stop suggestions of a skill, a plugin, one hook or the whole project; with no argument, list the mutes',
  example: 'growth:pricing-tiers --here',
  input: Type.Object({
    ...Targets.properties,
    here: flag('Only in this project.'),
  }),
  positional: ['ids'],
  async run(input, context): Promise<Changed> {
    const changed = (await targetsOf(input, context, [])).map(
      (target): MuteRecord => ({ ...target, where: input.here || target.kind === 'all' ? 'here' : 'everywhere' }),
    )
    if (changed.length > 0) await setMutes(context.place, changed, true)
    return { changed, mutes: mutesOf(context.place) }
  },
  render({ changed, mutes }, { command }) {
    if (changed.length === 0) return sentences('Muted:', mutes).join('\n') || 'Nothing is muted here.'
    const undo = command('unmute', ...changed.flatMap(argumentsOf))
    return [...sentences('Muted', changed), `To undo: \`${oneLine(undo)}\``].join('\n')
  },
})

const unmute = defineOperation({
  name: 'unmute',
  summary: 'Undo a mute',
  example: '--plugin growth',
  input: Targets,
  positional: ['ids'],
  async run(input, context): Promise<Changed> {
    const before = mutesOf(context.place)
    const targets = await targetsOf(input, context, before)
    if (targets.length === 0)
      throw new UserError(`Name what to unmute. \`${context.command('mute')}\` lists the mutes.`)
    const isTarget = (record: MuteRecord): boolean =>
      targets.some(({ kind, name }) => kind === record.kind && name === record.name)
    const changed = before.filter((record) => isTarget(record) && record.where !== 'shared')
    if (changed.length > 0) await setMutes(context.place, changed, false)

    const mutes = mutesOf(context.place)
    const covers = (record: MuteRecord): boolean =>
      targets.some(
        ({ kind, name }) => kind === 'entry' && isMutedIn([record], { id: name, plugin: name.split(':')[0] }),
      )
    return { changed, remaining: mutes.filter((one) => one.kind === 'all' || isTarget(one) || covers(one)), mutes }
  },
  render({ changed, remaining = [] }, { command }) {
    const still = remaining.map((record) => {
      const next = record.where === 'shared' ? 'Edit that file' : `Run \`${command('unmute', ...argumentsOf(record))}\``
      return `${sentences('Still muted:', [record])} ${oneLine(next)} to undo that.`
    })
    return [...sentences('Unmuted', changed), ...still].join('\n') || 'That was not muted.'
  },
  failed: ({ remaining = [] }) => remaining.length > 0,
})

function argumentsOf({ kind, name }: MuteTarget): string[] {
  return { entry: [name], plugin: ['--plugin', name], hook: ['--hook', name], all: ['--all'] }[kind]
}

/** What is `muted` can be named although it is no longer installed. */
async function targetsOf(input: Static<typeof Targets>, context: Context, muted: MuteRecord[]): Promise<MuteTarget[]> {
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
