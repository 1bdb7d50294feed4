import fc from 'fast-check'
import { expect, test } from 'vitest'
import { minedEdges } from '../../src/features/usage/edges.ts'

/** Each letter is a use: upper case where we suggested it, and `@` an agent. */
const edgesOf = (sessions: string, type = 'follows') =>
  minedEdges(
    sessions.split(' ').map((session) => ({
      uses: [...session].map((letter, at) => ({
        key: letter === '@' ? 'agent/helper' : letter.toLowerCase(),
        at,
        suggested: /[A-Z]/.test(letter) || undefined,
      })),
    })),
  ).filter((edge) => edge.type === type)
const steps = (sessions: string) => edgesOf(sessions).map(({ from, to }) => `${to}>${from}`)

test.each([
  ['two sessions make an edge', 'ab ab', ['a>b']],
  ['one session does not, however often it repeats', 'ababab c d', []],
  ['only the next step follows', 'abc abc', ['a>b', 'b>c']],
  ['no usual order, no edge', 'ab ba ab ba c d e', []],
  ['what ends every session follows nothing in particular', 'az az bz bz cz cz', []],
  ['a rare sequel is not a habit', 'ab ab a a a a a a a a c d e f g h i j k l m n o p q r', []],
  ['a suggested use is no evidence', 'aB aB aB', []],
  ['nor does it join its neighbours', 'aBc aBc', []],
  ['and taking our suggestions does not wear an edge out', 'ab ab aB aB aB aB aB aB aB aB', ['a>b']],
  ['an agent does not part two skills', 'a@b a@b @ @ @', ['a>b']],
])('%s', (_, sessions, expected) => expect(steps(sessions)).toEqual(expected))

test('entries that are used together co-occur, once for the pair', () => {
  expect(edgesOf('ab ba ab c d', 'usage-cooccurs')).toEqual([
    { type: 'usage-cooccurs', from: 'a', to: 'b', sessions: 3, lift: 4 },
  ])
})

test.each([30, 100, 1000])('%i sessions of random use give next to no edges, and hide no habit', (count) => {
  const letter = fc.noBias(fc.constantFrom(...'aaaabbbccddefghijklmnopqrstuvw'))
  const session = fc.noBias(fc.array(letter, { minLength: 1, maxLength: 4 })).map((letters) => letters.join(''))
  const found = steps([...fc.sample(session, { seed: 1, numRuns: count }), 'xy', 'xy', 'xy'].join(' '))
  expect(found).toContain('x>y')
  expect(found.length).toBeLessThanOrEqual(2)
})
