import * as Type from '@sinclair/typebox'
import { basename } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { flag, oneOf } from '../../base/schema.ts'
import { lines } from '../../base/terminal.ts'
import { OWN_SCOPES } from '../../features/contracts/settings.ts'
import { attachmentsIn, type Payload, payloadOf } from '../../features/runbooks/attachments.ts'
import type { FileChange } from '../../features/runbooks/changes.ts'
import { undoChange } from '../../features/runbooks/changes.ts'
import { LINK_TYPES, LONGEST_DESCRIPTION, newRunbook } from '../../features/runbooks/format.ts'
import { isUsablePattern, PATTERN_LIMITS, withLink, withoutLink } from '../../features/runbooks/links.ts'
import { openRunbook, type Runbook, requireRevision } from '../../features/runbooks/runbook.ts'
import { changing, shelfOf, withShelfLock } from '../../features/runbooks/shelf.ts'
import { MOST_STEPS } from '../../features/runbooks/steps-edit.ts'
import type { Saved } from '../../features/runbooks/store.ts'
import { addAttachment, createRunbook, removeAttachment, slugOf, updateRunbook } from '../../features/runbooks/store.ts'
import { RUNBOOK_SOURCES } from '../../graph/declaration.ts'
import type { Graph } from '../../graph/graph.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import type { Context } from '../operation.ts'
import { defineOperation } from '../operation.ts'
import { attachmentsSection } from '../sections.ts'

export const id = Type.String({ description: "The runbook's id, or a trigger that only it has." })
export const revision = Type.Optional(
  Type.String({ description: 'The revision that you read. If the file has changed since, nothing is written.' }),
)
export const scope = Type.Optional(
  oneOf(OWN_SCOPES, { description: 'project (default), user (all your projects) or local (the local-only overlay).' }),
)

export function changeSkills<T>(context: Context, change: (graph: Graph) => T | Promise<T>): Promise<T> {
  return changing(context, async () => change(await openWorkspace(context).graph()))
}

/** The file is read again under its shelf's lock, so that two changes at once both hold. */
export function changeRunbook<T>(
  input: { id: string; revision?: string },
  context: Context,
  change: (runbook: Runbook, graph: Graph) => T | Promise<T>,
): Promise<T> {
  return changeSkills(context, (graph) => {
    const open = (): Runbook => openRunbook(graph, input.id, context.place, context)
    return withShelfLock(open().shelf, () => {
      const runbook = open()
      requireRevision(runbook, input.revision, context)
      return change(runbook, graph)
    })
  })
}

function withUndo<T extends FileChange & { id: string }>(change: T, { command }: Context): T & { undo?: string } {
  return { ...change, undo: change.diff ? command('runbook', 'undo', change.id) : undefined }
}

const saved = ({ id, path, revision }: Saved): string => `Saved ${id} (revision ${revision}) in ${path}`

const updated = (result: Saved & FileChange & { undo?: string }): string =>
  result.undo
    ? lines(saved(result), result.diff.trimEnd(), `Undo with: ${result.undo}`)
    : `${result.id} has that already, so nothing changed (revision ${result.revision}).`

const words = (description: string) =>
  Type.Optional(Type.Array(Type.String({ maxLength: 200 }), { maxItems: 50, description }))

const steps = (description: string) =>
  Type.Optional(Type.Array(Type.String({ maxLength: 10_000 }), { maxItems: MOST_STEPS, description }))

const title = Type.String({ maxLength: 200, description: 'A short name for the procedure.' })
const description = Type.String({ maxLength: LONGEST_DESCRIPTION, description: 'What it does and when to use it.' })
const details = {
  steps: steps('A step, in Markdown; in order.'),
  triggers: words('A phrase that someone would say to ask for it.'),
  tags: words('A free search word.'),
  files: words('A glob pattern of files that it concerns.'),
  source: Type.Optional(oneOf(RUNBOOK_SOURCES, { description: 'user (default), or learned from a session.' })),
  confidence: Type.Optional(
    Type.Number({ minimum: 0, maximum: 1, description: 'Below 1 it counts as learned, and ranks lower.' }),
  ),
}

function requirePatterns(files: string[] = []): void {
  const pattern = files.find((one) => !isUsablePattern(one))
  if (pattern === undefined) return
  const { stars, braces } = PATTERN_LIMITS
  throw new UserError(
    `The pattern "${pattern}" is too intricate. Use up to ${stars} wildcards and ${braces} {a,b} groups, and {a,b} for alternatives in place of (a|b).`,
  )
}

const create = defineOperation({
  name: 'runbook create',
  summary: 'Save a procedure as a runbook: a real skill, which the hooks suggest from the next prompt on',
  example: `'Rotate API keys' --description 'Replace the payment API keys with no downtime' --steps 'Add the new key' --steps 'Revoke the old one'`,
  input: Type.Object({
    title,
    description,
    ...details,
    slug: Type.Optional(
      Type.String({ maxLength: 200, description: 'Its id and folder name (default: from the title).' }),
    ),
    scope,
  }),
  positional: ['title'],
  run({ slug, scope = 'project', ...content }, context) {
    requirePatterns(content.files)
    const name = slug ?? slugOf(content.title)
    if (!name) throw new UserError('A runbook is named after its title or slug. Give one that has letters or digits.')
    const shelf = shelfOf(scope, context.place)
    return changeSkills(context, (graph) => createRunbook(graph, shelf, name, newRunbook(name, content)))
  },
  render: saved,
})

const update = defineOperation({
  name: 'runbook update',
  summary:
    'Change the given fields of a runbook, keep the rest of its file, and show the diff. A list replaces the old list',
  example: 'rotate-api-keys --tags security --tags payments --revision 3f9a0c41d2e7',
  input: Type.Object({
    id,
    title: Type.Optional(title),
    description: Type.Optional(description),
    ...details,
    addSteps: steps('A step to add after the last one.'),
    revision,
  }),
  positional: ['id'],
  run({ id, revision, ...change }, context) {
    if (Object.keys(change).length === 0)
      throw new UserError(
        `Nothing to change. Give one of: title, description, addSteps, ${Object.keys(details).join(', ')}.`,
      )
    requirePatterns(change.files)
    return changeRunbook({ id, revision }, context, async (runbook) =>
      withUndo(await updateRunbook(runbook, change), context),
    )
  },
  render: updated,
})

const link = defineOperation({
  name: 'runbook link',
  summary: 'Link a runbook to another skill, or with "references" to a file, doc or URL',
  example: 'rotate-api-keys references src/payments/keys.ts',
  input: Type.Object({
    id,
    type: oneOf(LINK_TYPES, { description: 'The kind of link.' }),
    target: Type.String({
      minLength: 1,
      maxLength: 2000,
      description: "A skill's id, a path from the project's folder, or a URL.",
    }),
    remove: flag('Remove the link.'),
  }),
  positional: ['id', 'type', 'target'],
  run: (input, context) =>
    changeRunbook(input, context, async (runbook, graph) => {
      const targets = input.remove ? withoutLink(graph, runbook, input) : withLink(graph, runbook, input, context)
      return withUndo(await updateRunbook(runbook, { links: { [input.type]: targets } }), context)
    }),
  render: updated,
})

function payloadFor({ file, content }: { file?: string; content?: string }): Payload {
  if ((file === undefined) === (content === undefined))
    throw new UserError('Say what to attach: either text as its content, or on the command line a file.')
  return file === undefined ? { bytes: Buffer.from(content ?? '') } : payloadOf(file)
}

const attach = defineOperation({
  name: 'runbook attach',
  summary: "Add a file to a runbook's folder, or remove one. Getting the runbook lists them",
  example: 'rotate-api-keys --file ./check-keys.sh',
  input: Type.Object({
    id,
    name: Type.Optional(Type.String({ maxLength: 150, description: "Its path inside the runbook's folder." })),
    file: Type.Optional(Type.String({ description: 'The file to copy. Its name is the default name.' })),
    content: Type.Optional(Type.String({ description: 'The text to store.' })),
    replace: flag('Replace an attachment of that name.'),
    remove: flag('Move the attachment to the trash.'),
  }),
  positional: ['id', 'name'],
  run: (input, context) =>
    changeRunbook(input, context, async (runbook) => {
      const name = input.name ?? basename(input.file ?? '')
      if (!name) throw new UserError('The attachment has no name. Give one, such as scripts/check.sh.')
      const change = input.remove
        ? removeAttachment(runbook, name)
        : await addAttachment(runbook, name, payloadFor(input), input.replace)
      return withUndo({ id: runbook.node.id, ...change, attachments: attachmentsIn(runbook.folder) }, context)
    }),
  render: ({ diff, keptIn, attachments, undo }) =>
    lines(
      diff.trimEnd(),
      keptIn && `The old file is kept in ${keptIn}`,
      attachmentsSection(attachments),
      undo && `Undo with: ${undo}`,
    ),
})

const undo = defineOperation({
  name: 'runbook undo',
  summary: "Take back a runbook's last update, link or attachment. Repeat it to go further back",
  example: 'rotate-api-keys',
  input: Type.Object({ id, revision }),
  positional: ['id'],
  run: (input, context) =>
    changeRunbook(input, context, (runbook, graph) => {
      const { node, file } = runbook
      const change = undoChange(runbook)
      return {
        id: node.id,
        path: file,
        revision: openRunbook(graph, node.id, context.place, context).revision,
        ...change,
      }
    }),
  render: ({ id, revision, diff, keptIn }) =>
    lines(
      `Undid the last change to ${id} (revision ${revision}).`,
      diff.trimEnd(),
      keptIn && `What it had written is kept in ${keptIn}`,
    ),
})

export const writeOperations = [create, update, undo, link, attach]
