import { Type } from '@sinclair/typebox'
import { basename } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { flag } from '../../base/schema.ts'
import { lines } from '../../base/terminal.ts'
import {
  addAttachment,
  attachmentsIn,
  type Payload,
  payloadOf,
  removeAttachment,
} from '../../features/runbooks/attachments.ts'
import { defineOperation } from '../operation.ts'
import { attachmentsSection } from '../sections.ts'
import { changeRunbook, id } from './change.ts'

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
    changeRunbook(input, context, (runbook) => {
      const name = input.name ?? basename(input.file ?? '')
      if (!name) throw new UserError('The attachment has no name. Give one, such as scripts/check.sh.')
      if (!input.remove) addAttachment(runbook, name, payloadFor(input), input.replace)
      const keptIn = input.remove ? removeAttachment(runbook, name) : undefined
      return { id: runbook.node.id, keptIn, attachments: attachmentsIn(runbook.folder) }
    }),
  render: ({ keptIn, attachments }) => lines(keptIn && `Moved to ${keptIn}`, attachmentsSection(attachments)),
})

export const attachmentOperations = [attach]
