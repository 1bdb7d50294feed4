import { expect, test } from 'vitest'
import { compile } from '../../src/graph/compile.ts'
import { indexBytes, indexInputOf } from '../../src/index/build/indexes.ts'
import { memorySource, openIndex } from '../../src/index/format.ts'
import { serverOf, serversOf } from '../../src/suggest/prompt/servers.ts'
import { DEFAULT_SITUATION } from '../../src/suggest/situation.ts'
import { wordTables } from '../../src/workspace/word-tables.ts'
import { libraryOf } from '../start/library.ts'
import { declaring } from '../support/declarations.ts'

const DEBUGGER = 'Find the root cause of a bug.'

/** `changes` gives entries, by id, what only a machine can: a scope, or a path in a project. */
function indexOf(skills, changes = {}) {
  const { inventory } = libraryOf(skills)
  const entries = inventory.entries.map((entry) => ({ ...entry, scope: 'plugin', ...changes[entry.id] }))
  const compiled = compile({ inventory: { ...inventory, entries }, configs: [], extraEdges: [] })
  return openIndex(memorySource(indexBytes('prompt-submit', indexInputOf(compiled), wordTables())))
}

const ranked = (intent, index, situation = {}) =>
  serversOf(intent, index, { ...DEFAULT_SITUATION, ...situation }).map(({ card }) => card.id)

test('declared, then by scope, then what the model can start, and a wider guide last', () => {
  const commit = 'Create a git commit.'
  const index = indexOf(
    {
      'a:commit': { description: commit, frontmatter: 'disable-model-invocation: true' },
      'b:commit-push': 'Commit changes and push them.',
      'c:commit': commit,
      'd:commit': commit,
      'e:commit': commit,
      'f:stash': { frontmatter: declaring({ serves: ['commit'] }) },
    },
    { 'd:commit': { scope: 'user' }, 'e:commit': { scope: 'project' } },
  )
  expect(ranked('commit', index)).toEqual(['f:stash', 'e:commit', 'd:commit', 'c:commit', 'a:commit', 'b:commit-push'])
  expect(serverOf('commit', index, { ...DEFAULT_SITUATION, isMuted: ({ id }) => id === 'f:stash' }).id).toBe('e:commit')
  expect(serverOf('release', index, DEFAULT_SITUATION)).toBeUndefined()
})

test("the repo's own language comes first, unless it has several", () => {
  const index = indexOf({ debug: DEBUGGER, 'python-debug': DEBUGGER, 'docker-debug': DEBUGGER })
  expect(ranked('debug', index)).toEqual(['debug'])
  expect(ranked('debug', index, { stacks: ['rust', 'docker'] })).toEqual(['debug'])
  expect(ranked('debug', index, { stacks: ['python', 'docker'] })).toEqual(['python-debug', 'debug'])
  expect(ranked('debug', index, { stacks: ['python', 'rust'] })).toEqual(['debug', 'python-debug'])
})

test('the broader intent stands in, after any entry for the job itself', () => {
  const index = indexOf({ debug: DEBUGGER, 'rust-fix-build': 'Fix build errors in Rust.' })
  expect(serversOf('fix-build', index, DEFAULT_SITUATION)).toMatchObject([{ card: { id: 'debug' }, via: 'debug' }])
  expect(ranked('fix-build', index, { stacks: ['rust'] })).toEqual(['rust-fix-build', 'debug'])
})

test("a product's own procedure serves only in that product's repo", () => {
  const skills = { 'zentrix-release': 'Cut a release of Zentrix.' }
  const own = { scope: 'project', path: '/code/zentrix/.claude/skills/zentrix-release/SKILL.md' }
  expect(ranked('release', indexOf(skills))).toEqual([])
  expect(ranked('release', indexOf(skills, { 'zentrix-release': own }))).toEqual(['zentrix-release'])
})
