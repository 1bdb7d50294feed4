import { expect, test } from 'vitest'
import { DEFAULT_SITUATION } from '../../src/suggest/situation.ts'
import { decideStart } from '../../src/suggest/start/decide.ts'
import { declaring } from '../support/declarations.ts'
import { libraryOf } from './library.ts'

function listed(skills, stacks: string, muted: string[] = []) {
  const situation = { ...DEFAULT_SITUATION, stacks: stacks.split(' '), isMuted: ({ id }) => muted.includes(id) }
  const picks = decideStart(libraryOf(skills).index('session-start'), situation)
  return picks.map(({ card, hasFamily }) => `${card.id}${hasFamily ? '+' : ''}`)
}

const named = (...names: string[]) => Object.fromEntries(names.map((name) => [name, name.replaceAll('-', ' ')]))
const ROLES = ['patterns', 'testing', 'style', 'review', 'security', 'architecture', 'errors', 'performance', 'async']
const suite = (stack: string) => named(...ROLES.map((role) => `${stack}-${role}`))

test('frameworks come before their language, and other stacks stay out', () => {
  const skills = named('python-patterns', 'django-testing', 'django-patterns', 'laravel-patterns', 'write-plan')
  expect(listed(skills, 'django python')).toEqual(['django-patterns', 'django-testing', 'python-patterns'])
  expect(listed(skills, 'python')).toEqual(['python-patterns'])
  expect(listed(skills, 'ruby')).toEqual([])
})

test('the languages of a polyglot repo share eight places, however many frameworks one has', () => {
  const picks = listed({ ...suite('django'), ...suite('python'), ...suite('golang') }, 'django python go')
  expect(picks).toHaveLength(8)
  expect(picks.filter((id) => id.startsWith('golang')).length).toBeGreaterThanOrEqual(3)
})

test('of two entries for one job, the second is listed only when the first is muted', () => {
  const skills = named('python-tdd', 'python-testing')
  expect(listed(skills, 'python')).toEqual(['python-tdd'])
  expect(listed(skills, 'python', ['python-tdd'])).toEqual(['python-testing'])
})

test('an entry for two stacks needs both', () => {
  const skills = { 'django-celery': 'Background jobs in Django with Celery.' }
  expect(listed(skills, 'django python')).toEqual([])
  expect(listed(skills, 'django celery python')).toEqual(['django-celery'])
})

test("one-off jobs and a vendor's library are left out, even where nothing else fits", () => {
  const skills = {
    'migrate-python2': 'Moves to 3.',
    'python-acme': 'Calls the Acme service.',
    'python-decorators': 'Writing decorators.',
  }
  expect(listed(skills, 'python')).toEqual(['python-decorators'])
})

test('a family folds into its base, and unfolds when the base is muted', () => {
  const skills = { ...named('python-patterns'), 'python-testing': { body: 'This skill extends `python-patterns`.' } }
  expect(listed(skills, 'python')).toEqual(['python-patterns+'])
  expect(listed(skills, 'python', ['python-patterns'])).toEqual(['python-testing'])
})

test('a declared stack lists an entry of any name, but not one that the model cannot start', () => {
  const skills = {
    'house-rules': { frontmatter: declaring({ stacks: ['go'] }) },
    'golang-patterns': { frontmatter: 'disable-model-invocation: true' },
  }
  expect(listed(skills, 'go')).toEqual(['house-rules'])
})
