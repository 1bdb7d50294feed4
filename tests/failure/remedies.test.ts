import { expect, test } from 'vitest'
import { libraryOf } from './library.ts'

function remedied(skill) {
  const { graph } = libraryOf({ subject: skill })
  return graph
    .outgoing('subject', 'remediates')
    .map(({ to }) => to.replace('condition/', ''))
    .sort()
}

test.each([
  ['Fixes build, lint and type errors.', ['build-failure', 'lint-failure', 'type-error']],
  ['Use when tests fail or the build is broken.', ['build-failure', 'test-failure']],
  ['Resolve merge conflicts safely.', ['merge-conflict']],
  ['Troubleshoot Kubernetes workloads.', ['container-error']],
  ['Frees a port. Use when you see EADDRINUSE.', ['port-in-use']],
  ['Diagnose OutOfMemoryError from heap dumps.', ['out-of-memory']],
  ['Recover from a rejected push.', ['git-rejected']],
  ['Fixes failing tests. Not for debugging build errors.', ['test-failure']],
  ['Fixes failing tests. For fixing lint errors, see the tidy skill.', ['test-failure']],
  ['Profiles code. Do not use when the build fails.', []],
  ['Profiles code. DO NOT USE FOR:\n- fixing build errors\n- debugging crashes', []],
  ['Use when writing hooks that prevent build failures.', []],
  ['Use when fixing a bug: write failing tests first.', []],
  ['Use when designing database error handling.', []],
  ['Charts test failures over time.', []],
  ['Use when fixing build errors after an SDK upgrade.', []],
  ['Resolve conflicts between team members.', []],
])('%j remediates %j', (description, conditions) => expect(remedied(description)).toEqual(conditions))

test('a "when to use" section counts, and the rest of the body does not', () => {
  const body = '## When to use\n\n- Resolving merge conflicts\n\n## Steps\n\n- Fix lint errors\n'
  expect(remedied(['Branching advice.', { body }])).toEqual(['merge-conflict'])
})

test('an edge carries the sentence that it rests on', () => {
  const { graph } = libraryOf({ tidy: 'Keeps code neat. Fixes lint errors.' })
  expect(graph.outgoing('tidy', 'remediates')).toMatchObject([{ origin: 'inferred', evidence: 'Fixes lint errors.' }])
})
