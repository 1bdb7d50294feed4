import { expect, test } from 'vitest'
import { budgetRules, contendersOf } from '../../src/claude/listing/budget.ts'
import { listingsLength, savingWithout } from '../../src/features/context/savings.ts'
import { memorySource, openIndex, writeIndex } from '../../src/index/format.ts'

test.each(['host', 'fit', 'lean'])(
  'in a huge library, the short way to a saving agrees with the long one: %s',
  (mode) => {
    const entries = Array.from({ length: 2000 }, (_, at) => {
      const [plugin, kind] = [`plugin${at % 20}`, at % 61 === 0 ? 'agent' : 'skill']
      const id = `${plugin}:some-entry-${at}`
      const description = 'Does a thing. '.repeat(5 + (at % 9))
      const key = kind === 'agent' ? `agent/${id}` : id
      return { key, id, kind, plugin, scope: 'plugin', listed: true, aliases: [], description, reading: { fields: {} } }
    })
    const rules = budgetRules({ settings: {}, env: {}, skillOverrides: {}, skillUsage: {} }, undefined)
    const contenders = contendersOf(entries, rules)
    const listed = contenders.map(({ entry: { key, id, plugin }, item: { text, tools } }) => ({
      key,
      id,
      plugin,
      text,
      tools,
    }))
    const index = openIndex(memorySource(writeIndex(new Map())))
    const record = { entries: listed, intents: [] }
    const facts = { record, indexes: { start: index, prompt: index }, stacks: [], mutes: [], used: [], layers: [] }
    const basis = { rules, contenders, facts }
    const isGone = ({ plugin }) => plugin === 'plugin7'
    const long = listingsLength(basis, mode) - listingsLength(basis, mode, isGone)
    expect(Math.abs(savingWithout(basis, mode)(isGone) - long)).toBeLessThan(long / 20)
  },
)
