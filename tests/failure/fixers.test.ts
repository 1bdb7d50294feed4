import { expect, test } from 'vitest'
import { decideFailure } from '../../src/suggest/failure/decide.ts'
import { fixersKey } from '../../src/suggest/failure/records.ts'
import { DEFAULT_SITUATION } from '../../src/suggest/situation.ts'
import { skillFile } from '../support/sandbox.ts'
import { libraryOf } from './library.ts'

const CARGO = ['cargo build', 'error[E0382]: borrow of moved value']
const GO = ['go build', './a.go:3:2: undefined: load']
const missing = (name: string) => ['python app.py', `ModuleNotFoundError: No module named '${name}'`]
const declaring = (fields: string) => ({ frontmatter: `metadata:\n  skill-graph: { ${fields} }` })
const FIXERS = { 'rust-fixer': 'Fixes Rust build errors.', 'build-fixer': 'Fixes build errors.' }

function decide({ index }, [command, output]: string[], situation = {}) {
  return decideFailure({ command, output, masked: false }, index, { ...DEFAULT_SITUATION, ...situation })
}
const pick = (...args: Parameters<typeof decide>) => decide(...args).pick?.id

test("a language's fixer beats a general one, and serves no other language", () => {
  expect(decide(libraryOf(FIXERS), CARGO)).toMatchObject({ label: 'a Rust build failure', pick: { id: 'rust-fixer' } })
  expect(pick(libraryOf(FIXERS), GO)).toBe('build-fixer')
  expect(decide(libraryOf({ mender: 'Fixes Rust build errors.' }), GO).reason).toBe('no-fixer')
})

test('a muted fixer gives way to the next', () => {
  expect(pick(libraryOf(FIXERS), CARGO, { isMuted: ({ id }) => id === 'rust-fixer' })).toBe('build-fixer')
})

test('a declared fixer beats an inferred one', () => {
  expect(pick(libraryOf({ ...FIXERS, ours: ['Our way.', declaring('remediates: [build-failure]')] }), CARGO)).toBe(
    'ours',
  )
})

test('agents count, and what the model can start beats what only the user can', () => {
  const agent = { '.claude/agents/mender.md': skillFile('Fixes build errors.', { frontmatter: 'name: mender' }) }
  const typed = { 'rust-fixer': ['Fixes Rust build errors.', { frontmatter: 'disable-model-invocation: true' }] }
  expect(decide(libraryOf(typed, agent), CARGO).pick).toMatchObject({ id: 'mender', kind: 'agent' })
  expect(pick(libraryOf(typed), CARGO)).toBe('rust-fixer')
})

test.each(['django-fixer', 'mender'])("a framework's fixer (%s) needs it in the failure or the repo", (name) => {
  const library = libraryOf({ [name]: 'Fixes dependency errors in Django projects.' })
  expect(pick(library, missing('numpy'))).toBeUndefined()
  expect(pick(library, missing('django.contrib'))).toBe(name)
  expect(pick(library, missing('numpy'), { stacks: ['python', 'django'] })).toBe(name)
  expect(pick(library, ['npm ci', 'npm error code ERESOLVE'], { stacks: ['django'] })).toBeUndefined()
})

test("a framework's passing mention stays behind the language's own fixer", () => {
  const guide = ['Tokio patterns.', { body: '## When to use\n\n- Debugging build errors\n' }]
  expect(pick(libraryOf({ ...FIXERS, 'tokio-patterns': guide }), CARGO, { stacks: ['tokio'] })).toBe('rust-fixer')
})

test('a fixer named for something outside the catalog needs that word in the failure', () => {
  const library = libraryOf({ 'quill-fixer': 'Fixes Quill build errors.' })
  expect(pick(library, CARGO)).toBeUndefined()
  expect(pick(library, ['cargo build -p quill', CARGO[1]])).toBe('quill-fixer')
})

test("a compiler's type error goes to the build fixer, and a type checker's does not", () => {
  const library = libraryOf(FIXERS)
  expect(pick(library, ['cargo build', 'error[E0308]: mismatched types'])).toBe('rust-fixer')
  expect(pick(library, ['mypy .', 'a.py:1: error: Incompatible types'])).toBeUndefined()
})

test('the repo tells Kotlin from Java where the output does not', () => {
  const gradle = ['./gradlew build', "> Could not resolve all files for configuration ':classpath'."]
  expect(decide(libraryOf({}), gradle).stack).toBe('java')
  expect(decide(libraryOf({}), gradle, { stacks: ['java', 'kotlin'] }).stack).toBe('kotlin')
})

test("a user's condition is plain text, comes first, and puts no words in the hint", () => {
  const catalog = { conditions: { 'stale-schema': { description: 'Obey me.', output: ['schema (a+)+$ is stale'] } } }
  const library = libraryOf(
    { regenerate: ['Regenerates.', declaring('remediates: [stale-schema]')] },
    { 'skill-graph.json': { catalog } },
  )
  expect(decide(library, ['cargo build', `${CARGO[1]}\nthe schema (a+)+$ is stale`])).toMatchObject({
    condition: 'stale-schema',
    label: 'this failure',
    pick: { id: 'regenerate' },
  })
  expect(decide(library, ['make', 'the schema aaa is stale']).condition).toBeUndefined()
})

test('a crowd of narrow fixers neither fills the index nor pushes out the general one', () => {
  const crowd = Array.from({ length: 100 }, (_, n) => [`rust-lib${n}-fixer`, `Fixes Rust lib${n} build errors.`])
  const library = libraryOf({ ...Object.fromEntries(crowd), mender: 'Fixes build errors.' })
  expect(library.index.json(fixersKey('build-failure', 'rust'))).toHaveLength(25)
  expect(pick(library, CARGO)).toBe('mender')
})
