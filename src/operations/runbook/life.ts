import { randomUUID } from 'node:crypto'
import * as Type from '@sinclair/typebox'
import { join, resolve } from 'pathe'
import { nodeFiles } from '../../base/read.ts'
import { lines } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { projectRoot, requireInside } from '../../features/contracts/trust.ts'
import { importRunbooks } from '../../features/runbooks/import.ts'
import { deleteRunbook, restoreRunbook } from '../../features/runbooks/trash.ts'
import { readUsage } from '../../features/usage/counts.ts'
import { logEvent } from '../../features/usage/logs.ts'
import { openSkill, id as skillId } from '../contract/skills.ts'
import { defineOperation } from '../operation.ts'
import { changeRunbook, changeSkills, id, revision, scope } from './write.ts'

const remove = defineOperation({
  name: 'runbook delete',
  summary: 'Move a runbook and its attachments to the trash, from where they can be restored',
  example: 'rotate-api-keys',
  input: Type.Object({ id, revision }),
  positional: ['id'],
  run: (input, context) =>
    changeRunbook(input, context, (runbook, graph) => ({
      id: runbook.node.id,
      keptIn: deleteRunbook(runbook),
      linkedFrom: graph.incoming(runbook.node.key).flatMap(({ from, origin }) => (origin === 'declared' ? from : [])),
      undo: context.command('runbook', 'restore', runbook.node.id),
    })),
  render: ({ id, linkedFrom, undo }) =>
    `Deleted ${id}.${linkedFrom.length > 0 ? ` Links from ${linkedFrom.join(', ')} are now broken.` : ''} Undo with: ${undo}`,
})

const restore = defineOperation({
  name: 'runbook restore',
  summary: 'Bring back a deleted runbook, as it was when last deleted',
  example: 'rotate-api-keys',
  input: Type.Object({
    id: Type.String({ description: "The deleted runbook's id." }),
    copy: Type.Optional(
      Type.Integer({ minimum: 1, description: 'Of several with this id: 1 is the latest, 2 the one before.' }),
    ),
  }),
  positional: ['id'],
  run: (input, context) => changeSkills(context, (graph) => restoreRunbook(graph, input, context.place, context)),
  render: ({ id, path }) => `Restored ${id} to ${path}`,
})

const bump = defineOperation({
  name: 'runbook bump',
  summary: 'Count one use of a skill that was followed without the Skill tool, which the hooks count by themselves',
  example: 'rotate-api-keys',
  input: Type.Object({ id: skillId }),
  positional: ['id'],
  async run({ id }, context) {
    const { skill } = await openSkill(id, context)
    await logEvent(context, { type: 'use', key: skill.key, via: 'manual', event: randomUUID() })
    return { id: skill.id, uses: readUsage(nodeFiles, context.place).get(skill.key)?.uses ?? 0 }
  },
  render: ({ id, uses }) => `${id} has been used ${plural(uses, 'time')}.`,
})

const importFolders = defineOperation({
  name: 'runbook import',
  summary: 'Copy <slug>/skill.md folders into runbooks, and leave the originals as they are',
  example: '.skills',
  input: Type.Object({
    folder: Type.Optional(
      Type.String({ description: 'The folder that holds them (default: .skills in the project).' }),
    ),
    scope,
  }),
  positional: ['folder'],
  run({ folder, scope }, context) {
    const { place } = context
    const root =
      folder === undefined ? requireInside([projectRoot(place)], join(place.project, '.skills')) : resolve(folder)
    return changeSkills(context, (graph) => importRunbooks(graph, root, scope, place))
  },
  render: (results) =>
    lines(
      ...results.flatMap(({ from, id, ignored = [], leftBehind = [], problem }) => [
        id ? `imported  ${id}` : `${problem ? 'skipped ' : 'also in '}  ${oneLine(from)}`,
        ...(problem?.split('\n') ?? []).map((line) => `  ${oneLine(line)}`),
        ignored.length > 0 && `  kept only as comments: ${oneLine(ignored.join(', '))}`,
        ...leftBehind.map(({ name, why }) => `  not copied: ${oneLine(name)} (${why})`),
      ]),
    ),
  failed: (results) => results.some(({ problem }) => problem),
})

export const lifeOperations = [remove, restore, importFolders, bump]
