import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { parseDocument } from '../../src/entry/frontmatter.ts'

const SEEDED = { seed: 1, numRuns: 300 }
const fragment = fc.oneof(
  fc.constantFrom('---', '\n', '\r\n', 'name: ', ': ', '"', '[', '&a ', '*a', '\t', '- ', '|', '\uFEFF'),
  fc.string(),
)
const line = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => !text.includes('---'))

test('no text makes it throw', () => {
  fc.assert(
    fc.property(fc.array(fragment), (fragments) => {
      expect(parseDocument(`---\n${fragments.join('')}\n---\nBody`).fields).toBeTypeOf('object')
    }),
    SEEDED,
  )
})

test('a byte order mark and Windows line ends change nothing', () => {
  fc.assert(
    fc.property(fc.record({ name: line, description: line }, { noNullPrototype: true }), line, (fields, body) => {
      const clean = `---\n${stringify(fields)}---\n${body}\n`
      expect(parseDocument(clean)).toMatchObject({ fields, body: `${body}\n` })
      expect(parseDocument(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)).toEqual(parseDocument(clean))
    }),
    SEEDED,
  )
})

test.each([
  ['\n---\nname: a\n---\n', 'very first line'],
  ['---\nname: a\n', 'no closing'],
  ['---\nname: a\n  - [b\n}: c\n---\n', 'not valid YAML'],
  ['---\rname: a\r---\r', 'carriage return'],
  [Buffer.from('\uFEFF---\nname: a\n---\n', 'utf16le').toString(), 'UTF-16'],
  ['---\nname: a\0\n---\n', 'NUL'],
  ['---\njust words\n---\n', 'key: value'],
])('%j loads with no fields, and says why', (text, cause) => {
  expect(parseDocument(text)).toMatchObject({ fields: {}, fault: expect.stringContaining(cause) })
})

test('an alias bomb is a fault, not a hang', () => {
  const levels = Array.from({ length: 12 }, (_, at) => `  l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`)}]`)
  const { fields, fault } = parseDocument(`---\nmetadata:\n  l0: &l0 [x]\n${levels.join('\n')}\n---\n`)
  expect(fields).toEqual({})
  expect(fault).toMatch(/alias/i)
})
