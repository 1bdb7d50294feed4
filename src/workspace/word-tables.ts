import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { dirname, join } from 'pathe'
import { once } from '../base/once.ts'

/** The bundler sets it. The source reads the file that training writes, and a bundle the copy beside it. */
declare const IS_BUNDLE: true | undefined

export const WORD_TABLES_FILE = 'word-tables.idx'

/** What scripts/train.ts learned about words: their frequencies, their vectors and the classifier's weights. */
export const wordTables = once((): Uint8Array => {
  const folder =
    typeof IS_BUNDLE === 'undefined' ? join(dirname(fileURLToPath(import.meta.url)), '../../catalog') : __dirname
  return readFileSync(join(folder, WORD_TABLES_FILE))
})
