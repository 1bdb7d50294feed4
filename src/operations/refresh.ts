import * as Type from '@sinclair/typebox'
import { flag } from '../base/schema.ts'
import { plural } from '../base/text.ts'
import { upkeep } from '../features/usage/upkeep.ts'
import { refreshForSessions } from '../workspace/refresh.ts'
import { defineOperation } from './operation.ts'

const refreshIndexes = defineOperation({
  name: 'refresh',
  summary: "Rebuild this project's indexes if anything changed (session start does this by itself)",
  example: '--force',
  input: Type.Object({ force: flag('Rebuild even if nothing changed.') }),
  async run({ force }, context) {
    await upkeep(context)
    return refreshForSessions(context.system, context.place, { force, progress: context.progress })
  },
  render: ({ changed, entries }) => `${changed ? 'Indexed' : 'Up to date:'} ${plural(entries, 'entry', 'entries')}.`,
})

export const operations = [refreshIndexes]
