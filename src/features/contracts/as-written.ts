import { oncePerObject } from '../../base/once.ts'
import { nodeFiles } from '../../base/read.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { entryAt } from '../../claude/discovery/entries.ts'
import { frontmatterDeclarations } from '../../graph/declarations.ts'
import type { GraphNode } from '../../graph/map.ts'

/** What a skill's own file says that the map had to leave out. A chain must not pass because a line was dropped. */
export interface AsWritten {
  dependsOn: string[]
  /** Why its contract, or a part of it, was not understood. */
  slips: string[]
}

const CONTRACT_KEY = /^"(?:contract|depends-on|produces|consumes)/
export const asWritten: (node: GraphNode) => AsWritten = oncePerObject(read)

function read({ id, path, scope }: GraphNode): AsWritten {
  const [entry] = path && scope ? entryAt(openDisk(nodeFiles), path, 'skill', { scope }, id) : []
  if (!entry) return { dependsOn: [], slips: [] }
  const { declared, problems } = frontmatterDeclarations(entry)
  const { fault } = entry.reading
  const slips = problems
    .filter(({ message }) => CONTRACT_KEY.test(message))
    .map(({ line, message }) => `${path}:${line}: ${message}`)
  return {
    dependsOn: declared[0]?.declaration['depends-on'] ?? [],
    slips: fault ? [`The frontmatter of ${path} is ignored, as ${fault}`] : slips,
  }
}
