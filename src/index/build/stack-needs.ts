import { groupBy } from '../../base/collections.ts'
import type { Stack } from '../../graph/catalog.ts'
import { WEIGHTS } from '../../graph/infer/stack-evidence.ts'
import type { IndexInput } from './routable.ts'

/** What a repo must have for an entry to fit it. */

export interface StackTag {
  slug: string
  kind: Stack['kind']
  isDeclared: boolean
  weight: number
}

export function stackTagsOf(key: string, { graph, catalog }: IndexInput): StackTag[] {
  return graph.outgoing(key, 'tagged').flatMap(({ to, origin, weight = 1 }) => {
    const node = graph.node(to)
    const stack = node?.kind === 'stack' ? catalog.stacks[node.id] : undefined
    return node && stack ? { slug: node.id, kind: stack.kind, isDeclared: origin === 'declared', weight } : []
  })
}

/** Widest first. A name such as `django-celery` needs both; a list of frameworks or of languages needs one of them. */
export function requirementsOf(tags: StackTag[]): string[][] {
  const groups = groupBy(tags, ({ slug, kind, isDeclared, weight }) =>
    kind === 'language' ? kind : isDeclared || weight <= WEIGHTS.description ? 'listed' : `named ${slug}`,
  )
  const narrowness = ([tag]: StackTag[]): number => ['language', 'tool', 'framework'].indexOf(tag?.kind ?? '')
  return [...groups.values()]
    .sort((a, b) => narrowness(a) - narrowness(b))
    .map((group) => group.map(({ slug }) => slug))
}
