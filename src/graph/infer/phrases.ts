import { groupBy } from '../../base/collections.ts'
import type { Stack } from '../catalog.ts'

/** Keeps the marks that tell ".NET" from "net", "C#" from "C" and the file ending ".py" from "Py". */
const TOKEN = /\.?[\p{L}\p{N}]+[#+]*/gu

export interface Naming {
  slug: string
  /** As the text spells it. */
  text: string
  start: number
  end: number
  /** The catalog's spelling, where the word is also an everyday one. */
  properNoun?: string
}

/** Every place where a text names a tag. The longest name wins: "React Native" is no mention of React. */
export type TagFinder = (text: string) => Naming[]

export function tagFinder(tags: Record<string, Pick<Stack, 'words' | 'properNouns' | 'lookalikes'>>): TagFinder {
  const phrases = Object.entries(tags)
    .flatMap(([slug, { words, properNouns = [], lookalikes = [] }]) => [
      ...words.map((word) => ({ slug, tokens: tokensOf(word), properNoun: undefined })),
      ...properNouns.map((word) => ({ slug, tokens: tokensOf(word), properNoun: word })),
      ...lookalikes.map((word) => ({ slug: undefined, tokens: tokensOf(word), properNoun: undefined })),
    ])
    .sort((a, b) => b.tokens.length - a.tokens.length)
  const byFirst = groupBy(phrases, ({ tokens }) => tokens[0])

  return (text) => {
    const found = [...text.matchAll(TOKEN)]
    const words = found.map(([word]) => word.toLowerCase())
    const mentions: Naming[] = []
    for (let at = 0; at < words.length; at++) {
      const options = byFirst.get(words[at]) ?? byFirst.get(withoutVersion(words[at] ?? ''))
      const phrase = options?.find(({ tokens }) => tokens.every((token, step) => !step || token === words[at + step]))
      if (!phrase) continue
      const start = found[at]?.index ?? 0
      at += phrase.tokens.length - 1
      const end = (found[at]?.index ?? 0) + (found[at]?.[0].length ?? 0)
      if (phrase.slug)
        mentions.push({ slug: phrase.slug, text: text.slice(start, end), start, end, properNoun: phrase.properNoun })
    }
    return mentions
  }
}

export function tokensOf(text: string): string[] {
  return text.toLowerCase().match(TOKEN) ?? []
}

/** "vue3" names Vue. */
function withoutVersion(word: string): string {
  return word.charCodeAt(word.length - 1) > '9'.charCodeAt(0) ? word : word.replace(/\d{1,2}$/, '')
}
