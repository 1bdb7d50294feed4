import { expect, test } from 'vitest'
import { reasonOf } from '../../src/features/viewer/page/relations.ts'
import { searched } from '../../src/features/viewer/page/search.ts'

test.each([
  [
    { type: 'usage-cooccurs', origin: 'mined', sessions: 5, lift: 4 },
    'Used together in 5 of your sessions, 4 times as often as otherwise.',
  ],
  [{ type: 'tagged', origin: 'inferred', evidence: 'name: django' }, 'The name mentions “django”.'],
  [{ type: 'serves', origin: 'inferred', evidence: 'tidy: Clean up code.' }, 'Its purpose reads: “Clean up code.”'],
  [
    { type: 'overlaps-with', origin: 'inferred', evidence: 'api, rest', weight: 0.39 },
    '39% alike. Words in common: api, rest.',
  ],
])('the reason of %j is a plain sentence', (edge, sentence) => {
  expect(reasonOf(edge)).toBe(sentence)
})

test.each([
  ['migration', 'migrations'],
  ['query', 'queries'],
  ['optimize', 'optimisation'],
  ['behavior', 'behaviours'],
  ['catalog', 'catalogue'],
])('a search for "%s" or "%s" finds both', (...words) => {
  const nodes = [...words, 'other'].map((description, at) => ({ key: `n${at}`, id: `n${at}`, description }))
  for (const word of words) expect(searched(nodes, word).nodes).toEqual(nodes.slice(0, 2))
})
