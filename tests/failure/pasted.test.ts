import { expect, test } from 'vitest'
import { decidePasted } from '../../src/suggest/failure/pasted.ts'
import { DEFAULT_SITUATION } from '../../src/suggest/situation.ts'
import { libraryOf } from './library.ts'

const SKILLS = {
  'rust-fixer': 'Fixes Rust build errors.',
  debugger: 'Use when debugging any bug or test failure.',
  untangle: 'Resolves merge conflicts.',
}
const { promptIndex } = libraryOf(SKILLS)
const decide = (prompt: string, index = promptIndex) => decidePasted(prompt, index, DEFAULT_SITUATION)

const RUST = 'error[E0382]: borrow of moved value: `cart`\n --> src/main.rs:4:5'
const TRACE = 'Traceback (most recent call last):\n  File "app.py", line 3, in <module>\nKeyError: \'sum\''
const BROWSER = "TypeError: Cannot read properties of undefined (reading 'map')"

test.each([
  [RUST, 'rust-fixer'],
  [TRACE, 'debugger'],
  ['Auto-merging a.ts\nCONFLICT (content): Merge conflict in a.ts', 'untangle'],
  ['--- FAIL: TestTotal (0.00s)\n    cart_test.go:9: got 3', 'debugger'],
  [`Uncaught ${BROWSER}\n    at List (list.js:4:12)`, 'debugger'],
  ["ModuleNotFoundError: No module named 'reportlab'", 'debugger'],
])('%j gets %s however it is pasted', (output, fixer) => {
  const prompts = [
    output,
    output.replaceAll('\n', '\r\n'),
    `I get this:\n\`\`\`\n${output}\n\`\`\`\nany idea?`,
    `now it says ${output.replace(/\s+/g, ' ')} what now`,
    `这是什么问题\n${output}`,
    `${'a long line of the log\n'.repeat(5000)}${output}`,
  ]
  expect(prompts.map((prompt) => decide(prompt).pick?.id)).toEqual(prompts.map(() => fixer))
})

test.each([BROWSER, `why am I getting "${BROWSER}" on the cart page?`, `The page is blank.\n${BROWSER}`])(
  'one line of error is enough in %j',
  (prompt) => expect(decide(prompt).pick?.id).toBe('debugger'),
)

test.each([
  `change the message '${BROWSER}' to something friendlier`,
  `Can you add a test that expects ${BROWSER}`,
  `"${BROWSER}" is a poor heading for that page`,
  `an empty list should throw ${BROWSER}`,
  `Implement the following plan:\n\n# Carts\n\n${TRACE}`,
  `# Carts\n\n## Context\n\nThe build printed:\n${RUST}`,
  `Address this review comment:\nWith no items this gives\n${TRACE}`,
  `Please document this in the FAQ:\n\`\`\`\n${TRACE}\n\`\`\``,
  `${TRACE}\n\nput that in the troubleshooting page`,
  `thanks, the ${BROWSER} is gone`,
])('%j only quotes an error', (prompt) => expect(decide(prompt)).toEqual({ reason: 'only-quoted' }))

test.each(['improve the error handling', 'commit this', ''])('%j is passed over without a lookup', (prompt) => {
  expect(decide(prompt, null).reason).toBe('no-condition')
})

test.each(['we had 3 failed attempts', 'wrap it in an Error class', 'panics are not great either'])(
  '%j is prose',
  (prompt) => expect(decide(prompt).reason).toBe('no-condition'),
)

test('a general debugging skill does not stand in for a linter or for git', () => {
  expect(decide('✖ 2 problems (2 errors, 0 warnings)').reason).toBe('no-fixer')
  expect(decide(' ! [rejected]  main -> main (fetch first)').reason).toBe('no-fixer')
})

test("a user's condition is recognised in a paste", () => {
  const catalog = { conditions: { 'stale-schema': { description: 'Stale.', output: ['schema is stale'] } } }
  const regenerate = ['Regenerates.', { frontmatter: 'metadata:\n  skill-graph: { remediates: [stale-schema] }' }]
  const library = libraryOf({ regenerate }, { 'skill-graph.json': { catalog } })
  expect(decide('Error: the schema is stale', library.promptIndex).pick?.id).toBe('regenerate')
})
