import { Type } from '@sinclair/typebox'
import { flag } from '../base/schema.ts'
import { plural } from '../base/text.ts'
import { upkeep } from '../features/usage/upkeep.ts'
import { refresh } from '../workspace/node-system.ts'
import { defineOperation } from './operation.ts'

const refreshIndexes = defineOperation({
  name: 'refresh',
  summary: "Rebuild this project's indexes if anything changed (session start does this by itself)",
  example: '--force',
  input: Type.Object({ force: flag('Rebuild even if nothing changed.') }),
  async run({ force }, { place, progress }) {
    await upkeep(place)
    return refresh(place, { force, progress })
  },
  render: ({ changed, entries }) => `${changed ? 'Indexed' : 'Up to date:'} ${plural(entries, 'entry', 'entries')}.`,
})

export const operations = [refreshIndexes]
