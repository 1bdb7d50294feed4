import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stepsOf, titleOf, withTitle } from '../../src/features/runbooks/body.ts'
import { withMoreSteps, withSteps } from '../../src/features/runbooks/steps-edit.ts'

const under = (text: string) => `# T\n\n## Steps\n\n${text}\n\n## Notes\n\n1. Mine\n`

test.each([
  ['a warning between them', '1. a\n\nWARNING\n\n2. b', ['a', 'b']],
  ['no blank line after the warning', '1. a\n\nWARNING\n2. b', ['a', 'b']],
  ['a heading and a list in a ~~~ block', '1. a\n\n~~~\n# no\n1. no\n~~~\n\n2. b', ['a', 'b']],
  ['a longer fence around a shorter', '1. a\n\n````\n```\n2. no\n```\n````\n\n2. b', ['a', 'b']],
  ['a step that is commented out', '1. a\n<!--\n2. no\n-->\n2. b', ['a', 'b']],
  ['tags around them', '<steps>\n1. a\n2. b\n</steps>', ['a', 'b']],
  ['bullets before the numbers', '- a VPN\n- a key\n\n1. a\n2. b', ['a', 'b']],
  ['bullets alone', '* a\n* b\n\nNotes:\n\n* no', ['a', 'b']],
  ['a list for when it fails', '1. a\n2. b\n\n**If it fails:**\n\n1. no', ['a', 'b']],
  ['a subheading that carries on', '1. a\n\n### Then\n\n2. b\n\n### Rollback\n\n1. no', ['a', 'b']],
  ['a nested list', '1. a\n   1. inner\n2. b', ['a\n1. inner', 'b']],
  ['a stray carriage return', '1. a\rz\n2. b', ['a\rz', 'b']],
])('steps with %s are read, and one more loses no line', (_, text, steps) => {
  const body = under(text)
  expect(stepsOf(body)).toEqual(steps)
  const longer = withMoreSteps(body, ['c'])
  expect(stepsOf(longer)).toEqual([...steps, 'c'])
  const lines = (one: string) => one.split('\n').filter((line) => line && !/^\S+ c$/.test(line))
  expect(lines(longer)).toEqual(lines(body))
})

test.each([
  ['is added to', '1. a\n\nWARNING\n\n2. b', ['a', 'b', 'c'], '1. a\n\nWARNING\n\n2. b\n3. c'],
  ['gets a step in front', '1. a\n\nWARNING\n\n2. b', ['c', 'a', 'b'], '1. c\n2. a\n\nWARNING\n\n3. b'],
  ['is turned round', '1. a\n\n```\nrun a\n```\n\n2. b', ['b', 'a'], '1. b\n2. a\n\n```\nrun a\n```'],
  ['is replaced whole', '1. a\n\nWARNING\n\n2. b', ['x', 'y'], '1. x\n\nWARNING\n\n2. y'],
  ['loses the step before a warning', '1. a\n\nWARNING\n\n2. b', ['b'], 'WARNING\n\n1. b'],
  ['is emptied', '1. a\n\n> WARNING\n\n2. b', [], '> WARNING'],
  ['ends in a command', '1. a\n\n```\nrun a\n```', ['a', 'b'], '1. a\n\n```\nrun a\n```\n\n2. b'],
  ['is loose', '1) a\n\n2) b', ['a', 'b', 'c'], '1) a\n\n2) b\n\n3) c'],
  ['has 1. on every line', '1.  a\n1.  b', ['a', 'c', 'b'], '1.  a\n1.  c\n1.  b'],
  ['passes nine', '9. a\n   ```\n   x\n   ```', ['b', 'a'], '9. b\n10. a\n    ```\n    x\n    ```'],
  [
    'is given without its code',
    '1. Add it\n\n   ```\n   add\n   ```',
    ['Add it', 'b'],
    '1. Add it\n\n   ```\n   add\n   ```\n2. b',
  ],
  [
    'is reworded',
    '1. Add the key\n   WARNING: not on Fridays',
    ['Add the new key'],
    '1. Add the new key\n   WARNING: not on Fridays',
  ],
  ['is reworded where it wraps', '1. Revoke the\n   old one', ['Revoke the old key'], '1. Revoke the old key'],
  ['is given with other code', '1. Add it\n   `old`', ['Add it\n`new`'], '1. Add it\n   `new`'],
])('a list that %s', (_, before, steps, after) => expect(withSteps(under(before), steps)).toBe(under(after)))

test('steps go under an empty heading, after its introduction, or under a new heading', () => {
  expect(withSteps('## Steps\n## Notes\n', ['a'])).toBe('## Steps\n\n1. a\n\n## Notes\n')
  expect(withSteps('Steps\n-----\n\nIn order:\n', ['a'])).toBe('Steps\n-----\n\nIn order:\n\n1. a\n')
  expect(withMoreSteps('# T\n', ['a'])).toBe('# T\n\n## Steps\n\n1. a\n')
})

test('where each step has a heading, an added one gets the next', () => {
  const first = '### Step 1: Prepare\n\n1. inner\n\n#### Detail\n\nText'
  expect(withMoreSteps(under(`${first}\n\n### Rollback`), ['Ship\nwith care', 'Tell'])).toBe(
    under(`${first}\n\n### Step 2: Ship\n\nwith care\n\n### Step 3: Tell\n\n### Rollback`),
  )
})

test('a step with no clear place is refused', () => {
  expect(() => withMoreSteps('## Steps\n\n### Prepare\n\nText\n', ['a'])).toThrow('under subheadings')
  expect(() => withMoreSteps('```\nnever closed\n', ['a'])).toThrow('would not read back')
  expect(() => withMoreSteps('## Steps\n\n1. a\n\n```\nnever closed\n', ['b'])).toThrow('would not read back')
})

test('the title is the first heading outside code, however it is written', () => {
  const body = '~~~\n# comment\n~~~\n\nOld title\n===\n\nText\n'
  expect(titleOf(body)).toBe('Old title')
  expect(withTitle(body, 'New')).toBe('~~~\n# comment\n~~~\n\n# New\n\nText\n')
})

test('whatever stands between the steps survives any new list', () => {
  const note = fc.constantFrom(
    '',
    '\nNOTE\n\n',
    '\n> NOTE\n\n',
    '```\n# NOTE\n1. x\n```\n',
    '\n- NOTE\n\n',
    '<!-- NOTE -->\n',
    '\n| NOTE |\n|---|\n\n',
  )
  const step = fc.constantFrom(
    'add the key',
    'add the new key',
    'revoke it',
    'tell the team',
    'wait\n\n```\nsleep 1\n```',
  )
  fc.assert(
    fc.property(fc.array(fc.tuple(step, note), { maxLength: 11 }), fc.array(step, { maxLength: 11 }), (old, steps) => {
      const items = old.map(
        ([text, after], at) =>
          `${at + 1}. ${text.replace(/\n(?=.)/g, '\n    ')}\n${after.replace('NOTE', `NOTE${at}!`)}`,
      )
      fc.pre(steps.length > 0)
      const body = under(items.join(''))
      const result = withSteps(body, steps)
      expect(result.match(/NOTE\d+!/g)?.sort()).toEqual(body.match(/NOTE\d+!/g)?.sort())
      expect(stepsOf(result)).toEqual(steps)
    }),
    { seed: 12, numRuns: 300 },
  )
})
