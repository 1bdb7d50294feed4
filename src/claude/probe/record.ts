import { type Static, type TSchema, Type } from '@sinclair/typebox'
import { oneOf } from '../../base/schema.ts'
import { conforms } from '../../base/validate.ts'
import { ENTRY_KINDS } from '../../index/card.ts'
import { projectFolder } from '../../state/files.ts'
import type { Disk } from '../discovery/disk.ts'
import type { Place } from '../place.ts'

const Stamps = Type.Array(Type.Tuple([Type.String(), Type.String()]))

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

/** Where the host and the disk disagreed in one project. Each part holds only while its `stamps` do. */
export const CorrectionsSchema = Type.Object({
  stamps: Stamps,
  refused: Type.Array(Type.Object({ key: Type.String(), path: Type.String(), stamps: Stamps })),
  revealed: Type.Array(
    Type.Object({
      name: Type.String(),
      kind: oneOf(ENTRY_KINDS),
      path: Type.String(),
      plugin: Type.Optional(Type.String()),
    }),
  ),
})
export type Corrections = Static<typeof CorrectionsSchema>

export const hostFactsFile = (place: Place): string => `${place.state}/host.json`
export const correctionsFile = (place: Place): string => `${projectFolder(place)}/probe.json`

export const readHostFacts = (disk: Disk, place: Place): HostFacts | undefined =>
  read(disk, hostFactsFile(place), HostFactsSchema)
export const readCorrections = (disk: Disk, place: Place): Corrections | undefined =>
  read(disk, correctionsFile(place), CorrectionsSchema)

function read<T extends TSchema>(disk: Disk, path: string, schema: T): Static<T> | undefined {
  const record = disk.json(path)
  return record && conforms(schema, record) ? record : undefined
}
