import { expect, test } from 'vitest'
import { lineage } from '../../src/base/paths.ts'
import { placeOf } from '../../src/claude/place.ts'
import { projectHostSettingsFiles } from '../../src/claude/policy.ts'
import { settingsOf } from '../../src/settings/reader.ts'
import { projectFolder } from '../../src/state/files.ts'

const env = { USERPROFILE: 'C:\\Users\\Zoë' }

test('every spelling of a project shares its indexes and its settings', () => {
  const spellings = ['C:\\My Code\\shop', 'c:/My Code/shop', 'C:\\My Code\\shop\\']
  const user = { projects: { 'C:/My Code/shop': { sensitivity: 'high' } } }
  expect(new Set(spellings.map((project) => projectFolder(placeOf(env, project)))).size).toBe(1)
  expect(spellings.map((project) => settingsOf(user, {}, project).sensitivity)).toEqual(['high', 'high', 'high'])
})

test('the state folder is under the profile', () => {
  expect(placeOf(env, 'C:\\shop').state).toBe('C:\\Users\\Zoë/.claude/skill-graph')
})

test.each([
  ['C:\\code\\shop', ['C:/code/shop', 'C:/code', 'C:/']],
  ['\\\\server\\share\\shop', ['//server/share/shop', '//server/share']],
  ['/code/back\\slash', ['/code/back\\slash', '/code', '/']],
  ['/', ['/']],
])('the parents of %s', (folder, expected) => expect(lineage(folder)).toEqual(expected))

test('a project at its git root has one local settings file', () => {
  expect(projectHostSettingsFiles('c:\\shop', 'C:/shop')).toHaveLength(2)
})
