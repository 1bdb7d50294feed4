import type { Records } from '../index/writer.ts'
import { tokenize } from '../suggest/tokenizer.ts'
import type { IndexInput } from './input.ts'

export function promptRecords({ routable }: IndexInput): Records {
  const records: Records = new Map()
  const postings = new Map<string, number[]>()
  routable.forEach(({ entry, card, keywords }, number) => {
    records.set(`#${number}`, card)
    const weights = new Map<string, number>()
    for (const term of tokenize(entry.document.body.slice(0, 4000))) weights.set(term, 30)
    const about = [entry.description, entry.whenToUse, ...entry.triggers, ...keywords].join(' ')
    for (const term of tokenize(about)) weights.set(term, 170)
    for (const term of tokenize(entry.name)) weights.set(term, 255)
    for (const [term, weight] of weights) {
      const list = postings.get(term) ?? []
      list.push((number << 8) | weight)
      postings.set(term, list)
    }
  })
  for (const [term, list] of postings)
    records.set(term, Uint32Array.from(list.sort((a, b) => (b & 255) - (a & 255)).slice(0, 64)))
  return records
}
