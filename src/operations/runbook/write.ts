import { Type } from '@sinclair/typebox'
import { UserError } from '../../base/errors.ts'
import { oneOf } from '../../base/schema.ts'
import { LONGEST_DESCRIPTION } from '../../features/runbooks/format.ts'
import { isUsablePattern, PATTERN_LIMITS } from '../../features/runbooks/references.ts'
import { shelfOf } from '../../features/runbooks/shelf.ts'
import { createRunbook, slugOf, updateRunbook } from '../../features/runbooks/store.ts'
import { RUNBOOK_SOURCES } from '../../graph/declaration.ts'
import { defineOperation } from '../operation.ts'
import { changeRunbook, changeSkills, id, revision, saved, scope } from './change.ts'

const words = (description: string) =>
  Type.Optional(Type.Array(Type.String({ maxLength: 200 }), { maxItems: 50, description }))

const title = Type.String({ maxLength: 200, description: 'A short name for the procedure.' })
const description = Type.String({ maxLength: LONGEST_DESCRIPTION, description: 'What it does and when to use it.' })
const details = {
  steps: Type.Optional(
    Type.Array(Type.String({ maxLength: 10_000 }), { maxItems: 200, description: 'A step, in Markdown; in order.' }),
  ),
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
    `The pattern "${pattern}" is too intricate. Use up to ${stars} wildcards and ${braces} {a,b} groups, and write ? for a ( ) or |.`,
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
    return changeSkills(context, (graph) => createRunbook(graph, shelf, name, content))
  },
  render: saved,
})

const update = defineOperation({
  name: 'runbook update',
  summary: 'Change the given fields of a runbook, and keep the rest of its file. A list replaces the old list',
  example: 'rotate-api-keys --tags security --tags payments --revision 3f9a0c41d2e7',
  input: Type.Object({
    id,
    title: Type.Optional(title),
    description: Type.Optional(description),
    ...details,
    revision,
  }),
  positional: ['id'],
  run({ id, revision, ...change }, context) {
    if (Object.keys(change).length === 0)
      throw new UserError(`Nothing to change. Give one of: title, description, ${Object.keys(details).join(', ')}.`)
    requirePatterns(change.files)
    return changeRunbook({ id, revision }, context, (runbook) => updateRunbook(runbook, change))
  },
  render: saved,
})

export const writeOperations = [create, update]
