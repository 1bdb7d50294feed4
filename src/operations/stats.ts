import * as Type from '@sinclair/typebox'
import { unique } from '../base/collections.ts'
import { computeStats } from '../features/usage/stats.ts'
import { statsText } from '../features/usage/stats-text.ts'
import { upkeep } from '../features/usage/upkeep.ts'
import { defineOperation } from './operation.ts'

const stats = defineOperation({
  name: 'stats',
  summary: 'Show what was suggested, accepted, ignored and missed, and which skills go unused',
  example: '--cohort before --cohort after',
  input: Type.Object({
    cohort: Type.Optional(
      Type.Array(Type.String(), { description: 'Only this cohort or session id; several are compared.' }),
    ),
  }),
  async run({ cohort = [] }, context) {
    // The list of quiet entries, which the hooks read too, is brought up to date first.
    await upkeep(context)
    return computeStats(context, { cohorts: unique(cohort) })
  },
  render: statsText,
})

export const operations = [stats]
