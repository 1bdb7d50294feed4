import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { asHostReports, evaluateFailures, renderFailures } from '../../src/features/eval/failures.ts'
import { decideFailure } from '../../src/suggest/failure/decide.ts'
import { DEFAULT_SITUATION } from '../../src/suggest/situation.ts'
import { libraryOf } from './library.ts'

const { index } = libraryOf({ 'rust-fixer': 'Fixes Rust build errors.' })
const decide = (command: string, output: string, masked = false) =>
  decideFailure({ command, output, masked }, index, DEFAULT_SITUATION)
const RUST = 'error[E0382]: borrow of moved value'

describe.each(['recorded', 'written', 'powershell'])('%s cases', (name) => {
  const text = readFileSync(new URL(`../fixtures/failures/${name}.jsonl`, import.meta.url), 'utf8')
  const cases = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

  test('get an acceptable condition, or silence', () => {
    expect(evaluateFailures(cases, index).cases.filter(({ isRight }) => !isRight)).toEqual([])
  })

  test('give the same result with Windows line ends', () => {
    const crlf = cases.map((item) => ({ ...item, output: item.output.replaceAll('\n', '\r\n') }))
    expect(evaluateFailures(crlf, index)).toEqual(evaluateFailures(cases, index))
  })

  test('are silent when their output is only read from a file', () => {
    expect(cases.filter(({ output }) => decide('cat saved.txt missing.txt', output).condition)).toEqual([])
  })

  test('are silent when nothing hid a status of 0', () => {
    expect(cases.filter(({ output }) => decide('npm run ci', output, true).condition)).toEqual([])
  })
})

test('a printed status of 0 overrules the output', () => {
  expect(decide('./check.sh; echo "exit: $?"', `${RUST}\nexit: 0\n`, true).reason).toBe('succeeded')
  expect(decide('./check.sh; echo "exit: $?"', `${RUST}\nexit: 10\n`, true).reason).toBe('suggested')
})

test('both ends of a huge output are read', () => {
  const filler = 'Compiling a crate\n'.repeat(60_000)
  expect(decide('cargo build', `${RUST}\n${filler}`).condition).toBe('build-failure')
  expect(decide('cargo build', `${filler}${RUST}`).condition).toBe('build-failure')
})

test.each(['1 ', '"', '\\', 'a', ' ', '<<', '\x1b[', ', 1 failure', '|'])(
  'a megabyte of %j ends in silence',
  (unit) => {
    const text = unit.repeat(1e6 / unit.length)
    expect(decide(`make test ${text}`, `x${text}`).pick).toBeUndefined()
  },
)

test('arbitrary text is never a failure', () => {
  const anyText = fc.string({ unit: 'binary', maxLength: 200 })
  fc.assert(
    fc.property(fc.string(), anyText, fc.boolean(), (...args) => !decide(...args).condition),
    { seed: 1 },
  )
})

describe('evaluation', () => {
  const item = { id: 'a', command: 'cargo build', exitCode: 101, output: RUST, conditions: ['build-failure'] }

  test('loses what the host loses: the middle, and all after 30,000 characters', () => {
    const { output } = asHostReports({
      ...item,
      output: `${'a'.repeat(5000) + 'b'.repeat(20_000) + 'c'.repeat(5000)}d`,
    })
    expect(output.replace(/(.)\1{4999}/g, '$1')).toBe('Exit code 101\na\n\n... [20000 characters truncated] ...\n\nc')
  })

  test('counts each kind of error and names the fixers', () => {
    const report = evaluateFailures([item, { ...item, output: '' }, { ...item, conditions: [] }], index)
    expect(report).toMatchObject({
      condition: { right: 1, of: 2 },
      silence: { right: 0, of: 1 },
      stack: { rate: null },
      confused: [
        { expected: 'build-failure', got: '(silence)', count: 1 },
        { expected: '(silence)', got: 'build-failure', count: 1 },
      ],
    })
    expect(renderFailures(report)).toMatch(/a +build-failure +rust +rust-fixer\n[\s\S]*Right condition +50\.0%/)
  })
})
