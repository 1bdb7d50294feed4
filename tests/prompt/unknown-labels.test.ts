import { join } from 'node:path'
import { expect, test } from 'vitest'
import { perform } from '../support/in-process.ts'
import { REFERRAL_PROMPT } from '../support/payloads.ts'
import { EXAMPLE_LIBRARY, sandbox, writeTree } from '../support/sandbox.ts'

const LOST = { prompt: REFERRAL_PROMPT, expected: ['referal'] }
const KNOWN = { prompt: REFERRAL_PROMPT, expected: ['referral-program', 'gone'] }

function evaluate(cases: object[]) {
  const box = sandbox()
  writeTree(box.root, { 'cases.json': JSON.stringify(cases) })
  return perform(box, 'eval', { cases: join(box.root, 'cases.json'), library: EXAMPLE_LIBRARY })
}

test('a case whose ids match no entry is named and left out', async () => {
  expect(await evaluate([LOST, { prompt: 'hello', expected: [], forbidden: ['gone'] }, KNOWN])).toMatchObject({
    unknownLabels: ['referal', 'gone'],
    leftOut: 2,
    overall: { positives: 1, negatives: 0 },
    cases: [{ id: '3', verdict: 'right' }],
  })
  await expect(evaluate([LOST])).rejects.toThrow(/referal.*--library/)
})

test('so is a turn of a conversation', async () => {
  expect(await evaluate([{ turns: [LOST] }, { turns: [KNOWN] }])).toMatchObject({ leftOut: 1, turns: 1, precision: 1 })
  await expect(evaluate([{ turns: [LOST] }])).rejects.toThrow(/referal.*--library/)
})
