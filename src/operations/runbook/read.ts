import * as Type from '@sinclair/typebox'
import { nodeFiles } from '../../base/read.ts'
import { flag, oneOf } from '../../base/schema.ts'
import { colors, lines } from '../../base/terminal.ts'
import { oneLine } from '../../base/text.ts'
import { relationsOf } from '../../features/contracts/skills.ts'
import { attachmentsIn, readAttachment } from '../../features/runbooks/attachments.ts'
import { hasOwnText } from '../../features/runbooks/format.ts'
import { skillsConcerning, unusablePatterns } from '../../features/runbooks/links.ts'
import { openRunbook, runbooksIn } from '../../features/runbooks/runbook.ts'
import { deletedRunbooks } from '../../features/runbooks/trash.ts'
import { readUsage } from '../../features/usage/counts.ts'
import { RUNBOOK_SOURCES } from '../../graph/declaration.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { defineOperation } from '../operation.ts'
import { attachmentsSection, firstOf, limit, relationsSection, rest, section } from '../sections.ts'
import { id } from './write.ts'

interface ListedRunbook {
  id: string
  title?: string
  scope?: string
  source?: string
  confidence?: number
  tags?: string[]
  /** How it concerns the file that was asked about. */
  why?: string
  deletedAt?: string
}

const get = defineOperation({
  name: 'runbook get',
  summary: 'Read a runbook: its fields, steps, links, attachments and revision',
  example: 'rotate-api-keys',
  input: Type.Object({
    id,
    attachment: Type.Optional(Type.String({ description: 'Read this text attachment instead.' })),
    usage: flag('Also count its uses, which reads the logs.'),
  }),
  positional: ['id'],
  async run({ id, attachment, usage }, context) {
    const graph = await openWorkspace(context).graph()
    const runbook = openRunbook(graph, id, context.place, context)
    const { node, file, folder, revision, content, body } = runbook
    if (attachment !== undefined) return { id: node.id, attachment, text: readAttachment(runbook, attachment) }
    return {
      id: node.id,
      ...content,
      // A warning between two steps must reach whoever follows them.
      body: hasOwnText(body, content) ? body.trim() : undefined,
      scope: node.scope,
      path: file,
      revision,
      linkedFrom: firstOf(
        relationsOf(graph, node.key).filter(({ direction, origin }) => direction === 'in' && origin === 'declared'),
      ),
      attachments: attachmentsIn(folder),
      usage: usage ? (readUsage(nodeFiles, context.place).get(node.key) ?? { uses: 0 }) : undefined,
    }
  },
  render(runbook) {
    if (runbook.text !== undefined) return runbook.text
    const { id, title, description, steps, body, triggers, tags, files, links, usage } = runbook
    const facts = Object.entries({ triggers, tags, files, ...links }).filter(([, values]) => values.length > 0)
    return lines(
      colors.bold(oneLine(title ? `${title} (${id})` : id)),
      oneLine(description),
      ...(body ? [`\n${body}\n`] : steps.map((step, at) => `  ${at + 1}. ${step.replaceAll('\n', '\n     ')}`)),
      section('Details', [
        ...facts.map(([name, values]) => [name, values.join(', ')]),
        ['source', `${runbook.source}, confidence ${runbook.confidence}`],
        ...(usage ? [['uses', usage.uses]] : []),
        ['revision', runbook.revision],
        ['path', runbook.path],
      ]),
      relationsSection(runbook.linkedFrom),
      attachmentsSection(runbook.attachments),
    )
  },
})

const list = defineOperation({
  name: 'runbook list',
  summary: 'List the runbooks, the skills that concern a file or URL, or the deleted runbooks',
  example: '--file src/payments/keys.ts',
  input: Type.Object({
    tag: Type.Optional(Type.String({ description: 'Only those with this tag.' })),
    source: Type.Optional(oneOf(RUNBOOK_SOURCES, { description: 'Only those from this source.' })),
    file: Type.Optional(
      Type.String({ maxLength: 500, description: 'Every skill that references or matches this path or URL.' }),
    ),
    deleted: flag('Those in the trash.'),
    limit,
  }),
  async run(
    { tag, source, file, deleted, limit },
    context,
  ): Promise<{ total: number; runbooks: ListedRunbook[]; warnings?: string[] }> {
    if (deleted) {
      const all = deletedRunbooks(context.place)
      const rows = firstOf(all, limit).map(({ id, shelf, at }) => ({
        id,
        scope: shelf.scope,
        deletedAt: new Date(at).toISOString(),
      }))
      return { total: all.length, runbooks: rows }
    }
    const graph = await openWorkspace(context).graph()
    const contents = runbooksIn(graph)
    const reasons = file === undefined ? undefined : skillsConcerning(graph, file, context.place)
    const found = [...(reasons ?? contents).keys()].filter((node) => {
      const content = contents.get(node)
      const hasTag = tag === undefined || content?.tags.some((one) => one.toLowerCase() === tag.toLowerCase())
      return hasTag && (!source || content?.source === source)
    })
    const runbooks = firstOf(found, limit).map((node) => {
      const { title, source, confidence, tags } = contents.get(node) ?? {}
      return { id: node.id, title, scope: node.scope, source, confidence, tags, why: reasons?.get(node) }
    })
    const warnings = file === undefined ? [] : unusablePatterns(graph)
    return { total: found.length, runbooks, warnings: warnings.length > 0 ? firstOf(warnings) : undefined }
  },
  render({ runbooks, total, warnings = [] }) {
    const rows = runbooks.map(({ id, scope, source, confidence, title, why, deletedAt }) => [
      id,
      scope,
      deletedAt ?? (source === 'learned' ? `learned (${confidence})` : source),
      why ?? title,
    ])
    const found = lines(section('', rows), rest(runbooks, total)) || 'Nothing found.'
    return lines(found, ...warnings.map((warning) => colors.yellow(`warning: ${oneLine(warning)}`)))
  },
})

export const readOperations = [get, list]
