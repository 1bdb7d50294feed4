import { expect, test } from 'vitest'
import { libraryOf } from '../start/library.ts'

function relations(skills) {
  const { edges } = libraryOf(skills).graph
  return edges.filter(({ type }) => ['precedes', 'extends', 'depends-on'].includes(type))
}
const said = (skills) =>
  relations(skills)
    .map(({ from, type, to }) => `${from} ${type} ${to}`)
    .join(', ')

test.each([
  ['When the design is approved, invoke the `write-plan` skill.', 'draft precedes write-plan'],
  ['Do NOT invoke any other skill. write-plan is the next step.', 'draft precedes write-plan'],
  ['## Next steps\r\n\r\n- Run `/write-plan` to go on', 'draft precedes write-plan'],
  ['```\nNext step: /write-plan file.md\n```', 'draft precedes write-plan'],
  ['- `/write-plan` - plan the work after drafting', 'draft precedes write-plan'],
  ['Hand off to [write-plan](../write-plan/SKILL.md).', 'draft precedes write-plan'],
  ['Use this skill after `write-plan`.', 'write-plan precedes draft'],
  ['````md\n```js\nx\n```\n````\nThis skill extends `write-plan`.', 'draft extends write-plan'],
  ['**REQUIRED BACKGROUND:** You MUST understand write-plan.', 'draft depends-on write-plan'],
  ['## Prerequisites\n\n- `write-plan`', 'draft depends-on write-plan'],
  ['Requires the Chrome DevTools MCP server.', 'draft depends-on mcp/chrome-devtools'],
  ['## Requirements\n\n- **Linear MCP** - for tickets', 'draft depends-on mcp/linear'],
])('%j', (body, expected) => {
  expect(said({ draft: { body }, 'write-plan': {} })).toBe(expected)
})

test.each([
  'When you are done, do not invoke `write-plan`.',
  'Never hand off to write-plan.',
  "This skill doesn't require `write-plan`.",
  'If the task is really about planning, hand off to `write-plan`.',
  'Once it is done, use `write-plan` instead.',
  '## When not to use\n\n- Use the `write-plan` skill as the next step.',
  '## Next steps\n\n- Run `/write-plan` first',
  '## Related\n\n- See `write-plan`',
  '```\nThis skill extends `write-plan`.\n```',
  '- Good: `**REQUIRED SUB-SKILL:** Use write-plan`',
  'Next step: docs/write-plan.md',
  'The next step is launch.',
  '## Prerequisites\n\n- Optional: Slack MCP server',
  'Requires an MCP server.',
])('no edge from %j', (body) => {
  expect(said({ draft: { body }, 'write-plan': {}, launch: {} })).toBe('')
})

test('an edge carries its line and its sentence', () => {
  const [edge] = relations({ draft: { body: 'Think.\n\nTalk. Then invoke write-plan.' }, 'write-plan': {} })
  expect(edge).toMatchObject({
    origin: 'inferred',
    file: 'skills/draft/SKILL.md',
    line: 7,
    evidence: 'Then invoke write-plan.',
  })
})

test('a bare name means the skill in the same plugin, and nothing where it is ambiguous', () => {
  const draft = { body: 'Next step: write-plan' }
  expect(said({ 'a:draft': draft, 'a:write-plan': {}, 'b:write-plan': {}, 'c:draft': draft })).toBe(
    'a:draft precedes a:write-plan',
  )
})

test('a skill cannot put itself after that of another plugin, nor lead to another language', () => {
  expect(said({ 'a:advert': { body: 'Run this after b:draft.' }, 'b:draft': {} })).toBe('')
  expect(said({ 'python-build': { body: 'Next step: java-test' }, 'java-test': {} })).toBe('')
})

test('skills that extend each other make no cycle', () => {
  expect(said({ one: { body: 'Extends `two`.' }, two: { body: 'Extends `one`.' } })).toBe('one extends two')
})
