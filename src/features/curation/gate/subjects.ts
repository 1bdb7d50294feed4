import type { Stacked } from '../../../entry/likeness.ts'
import { withFoundations } from '../../../graph/catalog.ts'
import type { Compiled } from '../../../graph/compile.ts'

/** Declaring one of these says that the likeness is meant. */
const KINSHIPS = ['extends', 'supersedes', 'replaces'] as const
export type Kinship = (typeof KINSHIPS)[number]

/** A candidate, or something that it is checked against. */
export interface GateEntry extends Stacked {
  /** As written, since the entry that they name may be known only to another map. */
  declared: { kinship: Kinship; name: string }[]
}

/** Shadowed entries count too: a candidate may hide the very skill that it copies. */
export function gateEntriesOf({ inventory, graph, catalog, declarations }: Compiled): GateEntry[] {
  return [...inventory.entries, ...inventory.shadowed.map(({ entry }) => entry)]
    .filter(({ path }) => path)
    .map((entry) => ({
      entry,
      stacks: withFoundations(graph.tags(entry.key, 'stack'), catalog),
      declared: KINSHIPS.flatMap((kinship) =>
        (declarations.get(entry.key)?.[kinship] ?? []).map((name) => ({ kinship, name })),
      ),
    }))
}
