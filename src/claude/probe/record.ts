import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { conforms } from '../../base/validate.ts'
import { hostFactsFile } from '../../state/files.ts'
import type { Disk } from '../discovery/disk.ts'
import type { Place } from '../place.ts'

/** What holds in every project. */
export const HostFactsSchema = Type.Object({
  version: Type.String(),
  builtins: Type.Array(Type.Object({ id: Type.String(), description: Type.String(), listed: Type.Boolean() })),
  listing: Type.Optional(
    Type.Object({
      contextWindow: Type.Number(),
      charactersPerToken: Type.Number(),
      builtinNames: Type.Number(),
      builtinDescriptions: Type.Array(Type.Number()),
    }),
  ),
})
export type HostFacts = Static<typeof HostFactsSchema>

export function readHostFacts(disk: Disk, place: Place): HostFacts | undefined {
  const record = disk.json(hostFactsFile(place))
  return record && conforms(HostFactsSchema, record) ? record : undefined
}
