/** Han, kana, Thai and Hangul: scripts in which spaces do not mark the words. */
const UNSPACED = '\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af'
/** Hiragana and the commonest Chinese particles and pronouns, which part the words that carry meaning. */
const PARTICLES = '[\\u3040-\\u309f的了是我你他她它们这那吗呢吧啊把请帮和与或在给]+'
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' }

// Built on first use, since only the parsing of a Unicode class costs a hook more than all its ranking.
let patterns: { run: RegExp; unspaced: RegExp; particles: RegExp } | undefined

/** Splits lower-case text that is not all ASCII. Accents go, and unspaced scripts become overlapping pairs. */
export function unicodeWords(text: string): string[] {
  patterns ??= {
    run: new RegExp(`[${UNSPACED}]+|[^${UNSPACED}${NOT_LETTERS}]+`, 'g'),
    unspaced: new RegExp(`^[${UNSPACED}]`),
    particles: new RegExp(PARTICLES),
  }
  const { run, unspaced, particles } = patterns
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
  return (plain.match(run) ?? []).flatMap((part) =>
    unspaced.test(part) ? part.split(particles).flatMap(pairsOf) : [part],
  )
}

/** ASCII punctuation, and the marks that end sentences in Arabic, Indic and Japanese text. */
const NOT_LETTERS = '\\0-/:-`{-\\xbf\\u060c\\u061f\\u0964\\u3000-\\u303f'

function pairsOf(run: string): string[] {
  return Array.from({ length: Math.max(0, run.length - 1) }, (_, at) => run.slice(at, at + 2))
}
