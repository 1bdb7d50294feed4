import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { oneLine } from '../../src/base/text.ts'
import { parseDocument } from '../../src/entry/frontmatter.ts'
import { changed, contentOf, newRunbook } from '../../src/features/runbooks/format.ts'
import { isUsablePattern } from '../../src/features/runbooks/links.ts'
import { slugOf } from '../../src/features/runbooks/store.ts'

const read = (text: string) => contentOf(parseDocument(text))

const EDITED = `---
# Owned by the platform team
description: >
  Rotate the keys
  with no downtime.
allowed-tools: [Bash,   Read]
metadata:
    owner: 'platform'
    skill-graph:
        triggers: [rotate keys]   # keep short
        runbook:
            source: user
            tags:
            - security
license: MIT
---

# Rotate keys

Read this first.

\`\`\`sh
# Steps are below
1. not a step
\`\`\`

## Steps

Do them in order:

1. Add the key.

   \`\`\`sh
   add-key
   \`\`\`
2) Revoke
the old one.

- A note, not a step.

## Rollback

1. Call someone.
`

describe('a file that was edited by hand', () => {
  test('is read as its author meant it', () => {
    expect(read(EDITED)).toMatchObject({
      title: 'Rotate keys',
      description: 'Rotate the keys with no downtime.',
      steps: ['Add the key.\n\n```sh\nadd-key\n```', 'Revoke\nthe old one.'],
      triggers: ['rotate keys'],
      tags: ['security'],
      confidence: 1,
    })
  })

  test.each([
    [{ title: 'Swap keys' }, '# Rotate keys', '# Swap keys'],
    [
      { description: 'Swap: now' },
      'description: >\n  Rotate the keys\n  with no downtime.',
      'description: "Swap: now"',
    ],
    [{ tags: ['ops'] }, '            - security', '            - ops'],
    [{ tags: [''] }, '            tags:\n            - security\n', ''],
    [{ links: { 'depends-on': ['login'] } }, 'license', '        depends-on:\n          - login\nlicense'],
    [{ steps: ['Only this'] }, /1\. Add the key.*the old one\./s, '1. Only this'],
    [{ triggers: ['rotate keys'] }, '', ''],
  ])('keeps every other byte under %j', (change, before, after) => {
    expect(changed(EDITED, change)).toBe(EDITED.replace(before, after))
  })

  test('keeps its byte order mark and Windows line ends', () => {
    const asWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
    expect(changed(asWindows(EDITED), { tags: ['a'] })).toBe(asWindows(changed(EDITED, { tags: ['a'] })))
  })

  test.each([
    [
      'an unquoted colon',
      'description: Use when: keys leak\nmetadata:\n  skill-graph:\n    runbook:\n      tags: a, b\n',
    ],
    ['tabs', 'description: Keys\nmetadata:\n\tskill-graph:\n\t\trunbook:\n\t\t\ttags: [a, b]\n'],
    ['flow style', 'description: Keys\nmetadata: {skill-graph: {runbook: {tags: [a, b]}}}\n'],
  ])('can be changed when it has %s', (_, yaml) => {
    const text = changed(`---\n${yaml}---\nBody\n`, { triggers: ['x'], title: 'T', steps: ['s'] })
    expect(read(text)).toMatchObject({ tags: ['a', 'b'], triggers: ['x'], title: 'T', steps: ['s'] })
    expect(text).toContain(yaml.split('\n')[0])
  })
})

describe('comments and styles in the frontmatter', () => {
  const file = (declared: string) =>
    `---\ndescription: Keys\nmetadata:\n  skill-graph:\n${declared.replace(/^/gm, '    ')}\n    runbook: { source: user }\n---\n`

  test.each([
    [
      'above and beside an item',
      "references:\n  # ask first\n  - 'A.md'   # old",
      ['A.md', 'B.md'],
      "references:\n  # ask first\n  - 'A.md'   # old\n  - B.md",
    ],
    ['of an item that goes', 'references:\n  - A.md # why\n  - B.md', ['B.md'], '# why\nreferences:\n  - B.md'],
    ['of a list that goes', 'references: # docs\n  # why\n  - A.md', [], '# docs\n# why'],
    [
      'after the last item',
      'references:\n  - A.md\n  # - Z.md',
      ['A.md', 'B.md'],
      'references:\n  - A.md\n  - B.md\n  # - Z.md',
    ],
    ['beside a flow list', 'references: [A.md] # short', ['A.md', 'B.md'], 'references: [A.md, B.md] # short'],
    ['beside one string', 'references: A.md # one', ['A.md', 'B.md'], '# one\nreferences:\n  - A.md\n  - B.md'],
    [
      'with items that are no text',
      'references:\n- 2024\n- see: the wiki',
      ['2024', 'B.md'],
      'references:\n- 2024\n- B.md\n- see: the wiki',
    ],
  ])('stay %s', (_, before, references, after) => {
    expect(changed(file(before), { links: { references } })).toBe(file(after))
  })

  test('stay beside a value, and in a flow map with its numbers', () => {
    const text = (description: string, tags: string) =>
      `---\ndescription: ${description} # short\nmetadata: {v: 1.10, id: 12345678901234567890, skill-graph: {runbook: {source: user${tags}}}} # flow\n---\n`
    expect(changed(text('Old', ''), { description: 'New', tags: ['a'] })).toBe(text('New', ', tags: [a]'))
  })

  test.each([
    ['an anchor that another key shares', 'references: &docs [A.md]\nrelated-to: *docs'],
    ['a map where a list belongs', 'references: { wiki: A.md }'],
  ])('%s is refused', (_, declared) => {
    expect(() => changed(file(declared), { links: { references: ['B.md'] } })).toThrow('Make it in an editor')
  })

  test('emptying the only key of the mark leaves a runbook', () => {
    const text = '---\nmetadata:\n  skill-graph:\n    runbook:\n      tags: [a]\n---\n'
    expect(read(changed(text, { tags: [] }))).toMatchObject({ tags: [], source: 'user' })
  })

  test('mixed line ends stay as they are', () => {
    const text = `${file('references: [A.md]')}# T\r\n\r\nPasted\r\n`
    expect(changed(text, { description: 'New' })).toBe(text.replace('Keys', 'New'))
  })
})

test('any text comes back as it was saved', () => {
  const piece = fc.constantFrom(
    '---',
    '-',
    ': ',
    '#',
    '"',
    "'",
    '\\',
    'é',
    '*',
    '[',
    ',',
    'a',
    ' ',
    'null',
    '1. ',
    '```',
    '## ',
  )
  const line = fc
    .array(piece, { minLength: 1 })
    .map((parts) => oneLine(parts.join('')))
    .filter(Boolean)
  const step = fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n'))
  const content = fc.record({
    title: line,
    description: line,
    steps: fc.array(step, { maxLength: 12 }),
    triggers: fc.uniqueArray(line),
    tags: fc.uniqueArray(line),
  })
  fc.assert(
    fc.property(content, content, (first, second) => {
      const text = newRunbook('slug', first)
      expect(read(text)).toMatchObject(first)
      // A step that is given as one line keeps what stood under it.
      const steps = second.steps.map((step) => expect.stringContaining(step))
      expect(read(changed(text, second))).toMatchObject({ ...second, steps })
    }),
    { seed: 8, numRuns: 150 },
  )
})

test.each([
  [{}, 'user', 1],
  [{ source: 'learned' }, 'learned', 0.7],
  [{ confidence: 0.2 }, 'learned', 0.2],
  [{ source: 'learned', confidence: 1 }, 'learned', 1],
])('%j is %s with confidence %d', (given, source, confidence) => {
  expect(read(newRunbook('slug', given))).toMatchObject({ source, confidence })
})

test("a user's runbook has confidence 1", () => {
  expect(read(changed(newRunbook('slug', { confidence: 0.2 }), { source: 'user' }))?.confidence).toBe(1)
  expect(() => newRunbook('slug', { source: 'user', confidence: 0.5 })).toThrow('has confidence 1')
})

test.each([
  ["Déployer l'API (v2)!", 'deployer-lapi-v2'],
  ['../../etc', 'etc'],
  ['デプロイ 手順', 'デプロイ-手順'],
  ['a '.repeat(100), `${'a-'.repeat(31)}a`],
])('the slug of %s', (title, slug) => expect(slugOf(title)).toBe(slug))

test.each([
  ['src/**/*.{test,spec}.{ts,js}', true],
  ['*a*a*a*a*b', false],
  ['app/(auth)/+page.ts', true],
  ['+(a|aa)b', false],
])('the pattern %s is usable: %s', (pattern, isUsable) => expect(isUsablePattern(pattern)).toBe(isUsable))
