import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tokenize as cached, tokenize } from '../../src/text/tokenizer.ts'

const SEEDED = { seed: 7, numRuns: 300 }
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.lorem())

test.each([
  ['Testing the tests', 'test tested'],
  ['Résumé für Zürich', 'resume fur zurich'],
  ['Re\u0301sume\u0301', 'résumé'],
  ['ＳＥＯ', 'seo'],
  ['C# and C++ on .NET', 'csharp cpp dotnet'],
  ['my Go service', 'golang service'],
  ['go ahead', 'ahead'],
  ['don’t use python3', 'python 3'],
  ['snake_case-and/paths', 'snake case paths'],
])('%s reads as %s', (text, plain) => {
  expect(tokenize(text)).toEqual(tokenize(plain))
  expect(tokenize(text)).not.toEqual([])
})

test('unspaced scripts become pairs, so a word is found inside a sentence', () => {
  expect(tokenize('请帮我优化数据库查询')).toEqual(expect.arrayContaining(tokenize('数据库')))
  expect(tokenize('データベースを最適化して')).toEqual(expect.arrayContaining(tokenize('最適化')))
})

test('words that only look alike stay apart', () => {
  expect(tokenize('production')).not.toEqual(tokenize('product'))
  expect(tokenize('added')).not.toEqual(tokenize('ads'))
})

test("any text gives short terms that cannot be mistaken for the index's other keys", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      for (const term of tokenize(text)) expect(term).toMatch(/^[^\s$#%~=?A-Z]{1,32}$/)
    }),
    SEEDED,
  )
})

test('the index and the hook get the same terms', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(cached(text)).toEqual(tokenize(text))
    }),
    SEEDED,
  )
})
