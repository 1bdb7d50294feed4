import type { Compiled } from '../graph/compile.ts'
import { exclusionOf } from '../indexer/routable.ts'

/** Why no hook can suggest them, by entry key. */
export function unroutableIn(compiled: Compiled): Map<string, string> {
  return new Map(
    compiled.inventory.entries.flatMap((entry) => {
      const reason = exclusionOf(entry, compiled)
      return reason ? [[entry.key, reason]] : []
    }),
  )
}
