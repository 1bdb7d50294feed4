import fc from 'fast-check'
import { expect, test } from 'vitest'
import { setIn } from '../../src/base/values.ts'
import { placeOf } from '../../src/claude/place.ts'
import { editedSettings } from '../../src/settings/editor.ts'
import { readConfig } from '../../src/settings/file.ts'
import { setMutes } from '../../src/settings/mutes.ts'
import { parseSettings, settingsOf } from '../../src/settings/reader.ts'
import { perform } from '../support/in-process.ts'
import { memoryFiles } from '../support/memory-files.ts'
import { sandbox, writeTree } from '../support/sandbox.ts'

/** Latin-1 shows each byte as one character. */
const edited = (text: string, keys: string[], value: unknown) =>
  Buffer.from(editedSettings('file', Buffer.from(text, 'latin1'), (fields) => setIn(fields, keys, value))).toString(
    'latin1',
  )

test.each([
  [
    'a long number',
    '{"id":1234567890123456789,"x":1.50}',
    ['notice'],
    false,
    '{"id":1234567890123456789,"x":1.50,"notice": false}',
  ],
  ['Windows-1252 text', '{"name":"Jos\xe9","notice":true}', ['notice'], false, '{"name":"Jos\xe9","notice":false}'],
  [
    'a BOM, CRLF and tabs',
    '\xef\xbb\xbf{\r\n\t"a": 1\r\n}\r\n',
    ['b'],
    [2],
    '\xef\xbb\xbf{\r\n\t"a": 1,\r\n\t"b": [\r\n\t\t2\r\n\t]\r\n}\r\n',
  ],
  ['comments', '{\n  // why\n  "a": 1, // one\n  "b": 2,\n}', ['b'], undefined, '{\n  // why\n  "a": 1, // one\n  \n}'],
  ['the other items of a list', '{"list":["a",{"id": 1},"b"]}', ['list'], ['a', { id: 1 }], '{"list":["a",{"id": 1}]}'],
])('an edit keeps %s', (_, before, keys, value, after) => {
  expect(edited(before, keys, value)).toBe(after)
})

test('a key that is given twice is refused, since the edit would have no effect', () => {
  expect(() => edited('{"a":1,"a":2}', ['a'], 3)).toThrow('one key twice')
})

test('any file can be edited into any other', () => {
  const { fields } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 'é "x" // y', true, null),
      fc.array(tie('value'), { maxLength: 3 }),
      tie('fields'),
    ),
    fields: fc.dictionary(fc.constantFrom('a', 'b', 'ü'), tie('value'), { noNullPrototype: true }),
  }))
  fc.assert(
    fc.property(fields, fields, fc.constantFrom(0, 2), (before, after, indent) => {
      const bytes = editedSettings('file', Buffer.from(JSON.stringify(before, null, indent)), (settings) => {
        for (const key of Object.keys(settings)) delete settings[key]
        Object.assign(settings, after)
      })
      expect(JSON.parse(Buffer.from(bytes).toString())).toEqual(after)
    }),
    { seed: 1, numRuns: 400 },
  )
})

test('one bad item leaves the other mutes in force', () => {
  const { mutes } = settingsOf(
    parseSettings('file', '{"mute":{"entries":["pg",{"id":"x"}],"hooks":"post-skill"}}'),
    {},
    '/p',
  )
  expect(mutes.map(({ name }) => name)).toEqual(['pg', 'post-skill'])
})

test('a file of very many unknown keys names only the first hundred, and keeps what is valid', () => {
  const junk = Object.fromEntries(Array.from({ length: 50_000 }, (_, at) => [`key${at}`, 0]))
  const { config, problems } = readConfig(
    memoryFiles({ '/f': JSON.stringify({ ...junk, notice: false }, null, 1) }),
    '/f',
  )
  expect([config, problems.length, problems[99].line]).toEqual([{ notice: false }, 100, 101])
  expect(problems[99].message).toContain('further faults')
})

test.each([
  ['/code/app/', '/code/app'],
  ['c:\\code\\app', 'C:/code/app'],
])('a mute under the key %s holds in %s, and can be undone', (key, root) => {
  const user = { projects: { [key]: { mute: { entries: ['deploy'] } } } }
  const { mutes } = settingsOf(user, {}, root)
  expect(mutes).toEqual([{ kind: 'entry', name: 'deploy', where: 'here' }])
  setMutes(user, { ...placeOf({ HOME: '/home' }, root), root }, mutes, false)
  expect(settingsOf(user, {}, root).mutes).toEqual([])
})

test.each([
  [{ projects: { '~/app': { mute: { all: true } } } }, "must be the project's full path"],
  [{ mute: { skills: ['deploy'] } }, 'entries'],
])('%j has no effect, and the message says what to write', (settings, advice) => {
  const { problems } = readConfig(memoryFiles({ '/s.json': JSON.stringify(settings) }), '/s.json')
  expect(problems).toMatchObject([{ message: expect.stringContaining(advice) }])
})

test.each(['', '// A comment.\n'])(
  'settings that are nested too deep to edit are refused by name (%j)',
  async (lead) => {
    const box = sandbox()
    writeTree(box.state, { 'skill-graph.json': `${lead}{"deep": ${'['.repeat(50_000)}${']'.repeat(50_000)}}` })
    await expect(perform(box, 'mute', { all: true })).rejects.toThrow('skill-graph.json is nested too deep')
  },
)
