import { expect, test } from 'vitest'
import { DEFAULT_SITUATION } from '../../src/suggest/situation.ts'
import { decideSuccessor } from '../../src/suggest/successor.ts'
import { declaring } from '../support/declarations.ts'
import { libraryOf } from './library.ts'

const mined = (from: string, sessions: number) => ({
  type: 'follows',
  from,
  to: 'draft',
  origin: 'mined',
  file: '.',
  sessions,
  lift: 2,
})

function after(draft: object, muted: string[] = []) {
  const skills = { draft, declared: {}, often: {}, seldom: {}, inferred: {} }
  const index = libraryOf(skills, { extraEdges: [mined('seldom', 3), mined('often', 9)] }).index('post-skill')
  const situation = { ...DEFAULT_SITUATION, isMuted: ({ id }) => muted.includes(id) }
  return decideSuccessor({ name: 'draft', kind: 'skill' }, index, situation).pick?.id
}

test('declared comes before mined, the strongest mined before the weaker, and mined before inferred', () => {
  const body = 'Next step: run `inferred`.'
  expect(after({ body, frontmatter: declaring({ precedes: ['declared'] }) })).toBe('declared')
  expect(after({ body })).toBe('often')
  expect(after({ body }, ['often'])).toBe('seldom')
  expect(after({ body }, ['often', 'seldom'])).toBe('inferred')
  expect(after({}, ['often', 'seldom'])).toBeUndefined()
})

test('an id or an alias resolves to its card, in its own namespace', () => {
  const index = libraryOf({ 'kit:draft': { frontmatter: 'name: sketch' } }).index('post-skill')
  const used = (name: string, kind = 'skill') => decideSuccessor({ name, kind }, index, DEFAULT_SITUATION).used?.id
  expect([used('kit:draft'), used('/kit:draft'), used('kit:sketch')]).toEqual(Array(3).fill('kit:draft'))
  expect([used('kit:draft', 'agent'), used('unknown')]).toEqual([undefined, undefined])
})
