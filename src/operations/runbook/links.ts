import { Type } from '@sinclair/typebox'
import { flag, oneOf } from '../../base/schema.ts'
import { LINK_TYPES } from '../../features/runbooks/format.ts'
import { withLink, withoutLink } from '../../features/runbooks/links.ts'
import { updateRunbook } from '../../features/runbooks/store.ts'
import { defineOperation } from '../operation.ts'
import { changeRunbook, id, saved } from './change.ts'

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
    changeRunbook(input, context, (runbook, graph) => {
      const targets = input.remove ? withoutLink(graph, runbook, input) : withLink(graph, runbook, input, context)
      return updateRunbook(runbook, { links: { [input.type]: targets } })
    }),
  render: saved,
})

export const linkOperations = [link]
