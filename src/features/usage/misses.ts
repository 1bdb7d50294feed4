import { groupBy, sortedBy } from '../../base/collections.ts'
import type { Graph } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { Exclusion } from '../../index/build/routable.ts'
import type { Guide } from '../../workspace/workspace.ts'
import type { LoggedUse } from './suggestions.ts'

/** Why the hooks could not have suggested an entry that is in the map. */
type Obstacle = Exclusion | 'muted'
type MissCause = Obstacle | 'not-in-map' | 'no-edge' | 'lost-to-rival' | 'typed' | 'thin-description' | 'not-matched'

export interface Miss {
  key: string
  /** `uses` counts the uses with no suggestion before them, and `typed` those of them that the user typed. */
  uses: number
  typed: number
  cause: MissCause
  fix: string
}

export interface MissContext extends Guide {
  graph: Graph
  obstacle(node: GraphNode): Obstacle | undefined
}

/** The host offers these itself, and they have no file to improve. */
const HOST_AGENTS = /^agent\/(?:general-purpose|Explore|Plan|claude|claude-code-guide|statusline-setup)$/
/** Our own commands are there to be typed, so no suggestion was missed. */
const OUR_COMMANDS = /^skill-graph:/
const TRIGGERS = ['<the words you ask with>']
const TIMES_THAT_MAKE_A_HABIT = 2
const SHORTEST_USEFUL_DESCRIPTION = 40

const FIXES: Record<Exclusion | 'not-in-map', string> = {
  'not-in-map': "Install or enable it here, unless it was removed, is built in or is another project's.",
  'no-access': 'Nobody may start it now. Lift its skillOverrides entry or deny rule, or mend its frontmatter.',
  inactive: 'Its contract says that it is inactive. Set "lifecycle" to "active".',
  retired: 'Another entry supersedes or replaces it. Remove that declaration.',
  'unprintable-id': 'Its name cannot go into a hint. Rename it with letters, digits and hyphens.',
}

/**
 * Entries that were used with no suggestion before. `unwatched` uses come from sessions that our hooks did not see,
 * so they show only what the router could not have suggested.
 */
export function missesOf(watched: LoggedUse[], unwatched: LoggedUse[], context: MissContext): Miss[] {
  const { graph, obstacle } = context
  const isOutOfReach = ({ key }: LoggedUse): boolean => {
    const node = graph.node(key)
    return !node || obstacle(node) !== undefined
  }
  const missed = [...watched, ...unwatched.filter(isOutOfReach)].filter(
    ({ key, via, suggested }) =>
      !suggested &&
      via !== 'manual' &&
      !HOST_AGENTS.test(key) &&
      !OUR_COMMANDS.test(key) &&
      graph.node(key)?.scope !== 'builtin',
  )
  const misses = [...groupBy(missed, ({ key }) => key)].map(([key, uses]) => ({
    key,
    uses: uses.length,
    typed: uses.filter(({ via }) => via === 'typed').length,
    ...diagnose(key, uses, context),
  }))
  return sortedBy(misses, ({ key }) => key).sort((a, b) => b.uses - a.uses)
}

function diagnose(key: string, uses: LoggedUse[], context: MissContext): Pick<Miss, 'cause' | 'fix'> {
  const { graph, command } = context
  const node = graph.node(key)
  if (!node) return { cause: 'not-in-map', fix: FIXES['not-in-map'] }
  const obstacle = context.obstacle(node)
  if (obstacle === 'muted') return { cause: obstacle, fix: `It or its plugin is muted. To see how: ${command('mute')}` }
  if (obstacle) return { cause: obstacle, fix: FIXES[obstacle] }

  const rival = usual(uses, 'insteadOf', graph)
  if (rival) {
    const fix = `${rival.id} was suggested instead: ${declare(node, { 'overlaps-with': [rival.id], triggers: TRIGGERS })}`
    return { cause: 'lost-to-rival', fix }
  }
  const before = usual(uses, 'after', graph)
  if (before && !graph.outgoing(before.key, 'precedes').some(({ to }) => to === key))
    return { cause: 'no-edge', fix: `It tends to follow ${before.id}: ${declare(before, { precedes: [node.id] })}` }

  const triggers = declare(node, { triggers: TRIGGERS })
  if (uses.every(({ via }) => via === 'typed'))
    return { cause: 'typed', fix: `You start it by name. To have it suggested too, ${triggers}` }
  return (node.description ?? '').length < SHORTEST_USEFUL_DESCRIPTION && !node.triggers
    ? { cause: 'thin-description', fix: `Its description is too short to route on. Lengthen it, or ${triggers}` }
    : { cause: 'not-matched', fix: `No request matched its words well enough: ${triggers}` }
}

/** The entry that came before, or was suggested instead, in at least half of the uses. */
function usual(uses: LoggedUse[], role: 'after' | 'insteadOf', graph: Graph): GraphNode | undefined {
  const others = uses.filter((use) => use[role] !== use.key)
  for (const [key, { length }] of groupBy(others, (use) => use[role]))
    if (key && length >= TIMES_THAT_MAKE_A_HABIT && length * 2 >= uses.length) return graph.node(key)
  return undefined
}

function declare({ id }: GraphNode, declaration: object): string {
  return `add ${JSON.stringify({ declarations: { [id]: declaration } })} to skill-graph.json`
}
