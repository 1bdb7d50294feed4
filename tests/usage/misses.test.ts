import { expect, test } from 'vitest'
import { missesOf } from '../../src/features/usage/misses.ts'
import { graphOf } from '../../src/graph/graph.ts'

test('our own commands are no routing misses, whether or not the map has them', () => {
  const nodes = [{ key: 'skill-graph:doctor', id: 'skill-graph:doctor', kind: 'skill' }]
  const context = { graph: graphOf({ version: 1, nodes, edges: [] }), obstacle: () => undefined, command: () => '' }
  const uses = ['skill-graph:doctor', 'skill-graph:save', 'skill-graphics:draw'].map((key) => ({ key, via: 'typed' }))
  expect(missesOf(uses, uses, context).map(({ key }) => key)).toEqual(['skill-graphics:draw'])
})
