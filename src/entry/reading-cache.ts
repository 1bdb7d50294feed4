import { dirname } from 'pathe'
import { groupBy } from '../base/collections.ts'
import { UserError } from '../base/errors.ts'
import type { Files } from '../base/files.ts'
import { MEGABYTE, textAt } from '../base/files.ts'
import { digestOf } from '../base/hash.ts'
import { oncePerKey } from '../base/once.ts'
import { storedAt } from '../base/pieces.ts'
import { PRODUCT_VERSION } from '../base/version.ts'
import type { Index, Records } from '../index/format.ts'
import { IndexError, memorySource, openIndex, VERSION, writeIndex } from '../index/format.ts'
import { parseDocument } from './frontmatter.ts'
import type { Reading } from './reading.ts'
import { readingOf } from './reading.ts'

/**
 * Readings kept between runs, by each file's stamp. Neighbouring files share a cache file, in the index format, so an
 * edit rewrites only the part that holds its plugin or its folder of skills.
 */

/** The largest skills in real libraries are about a tenth of this. */
export const LARGEST_DOCUMENT = MEGABYTE
const LARGEST_PART = 512 * MEGABYTE

export interface ReadingCache {
  /** Throws `UserError` for a file that cannot be read. */
  read(path: string, stamp: string): Reading | undefined
  /** The cache files that lack a reading made since, with their new bytes. */
  changes(): Map<string, Uint8Array>
}

interface Kept {
  label: string
  reading: Reading
  derived: Derived
  /** Whether a cache file holds all of this. */
  isStored: boolean
}

/** By name: a value as JSON text, and what else it was worked out from. */
type Derived = Record<string, [inputs: string, json: string]>

type Stored = [label: string, reading: Omit<Reading, 'terms'>, derived: Derived]

/** Within a process, an unchanged file keeps its object, so what is derived from a reading can be kept with it. */
const inMemory = new Map<string, Kept>()

const keptWith = new WeakMap<Reading, Kept>()

/**
 * Keeps a value that follows from a reading and `inputs` with that reading, so that a refresh works it out again only
 * for the files that changed. It must survive JSON.
 */
export function derivedFrom<T>(reading: Reading, name: string, inputs: string, derive: () => T): T {
  const kept = keptWith.get(reading)
  const known = kept?.derived[name]
  if (known?.[0] === inputs) return JSON.parse(known[1])
  const value = derive()
  if (kept) Object.assign(kept, { isStored: false }).derived[name] = [inputs, JSON.stringify(value)]
  return value
}

const labelOf = (stamp: string): string => `${PRODUCT_VERSION} ${VERSION} ${stamp}`

/** Spares reading a file, with this stamp, that is known to be a copy of one that was read. */
export function lendReading(path: string, copy: string, stamp: string): void {
  const kept = inMemory.get(path)
  if (kept) inMemory.set(copy, { ...kept, label: labelOf(stamp) })
}

const partOf = (path: string): string => dirname(dirname(path))
const fileOf = (folder: string, part: string): string => `${folder}/${digestOf(part)}.idx`
const termsKey = (path: string): string => `${path}\nterms`

/** Where the cache files are. While they are ignored, every file is read again and they are only written. */
export interface CacheLocation {
  folder: string
  isIgnored?: boolean
}

export function openReadingCache(files: Pick<Files, 'read'>, location?: CacheLocation): ReadingCache {
  const used = new Map<string, Kept>()
  const indexOf = oncePerKey((part: string): { index?: Index } => {
    const bytes =
      !location || location.isIgnored
        ? undefined
        : unlessDamaged(() => storedAt(files, fileOf(location.folder, part), LARGEST_PART))
    return { index: bytes && unlessDamaged(() => openIndex(memorySource(bytes))) }
  })

  function stored(path: string, label: string): Kept | undefined {
    const { index } = indexOf(partOf(path))
    const [storedLabel, rest, derived = {}] = index?.json<Stored>(path) ?? []
    const terms = storedLabel === label ? index?.words(termsKey(path)) : undefined
    return terms && rest && { label, reading: { ...rest, terms }, derived, isStored: true }
  }

  function made(path: string, label: string): Kept | undefined {
    const text = textAt(files, path, LARGEST_DOCUMENT)
    return text === undefined
      ? undefined
      : { label, reading: readingOf(parseDocument(text)), derived: {}, isStored: false }
  }

  return {
    read(path, stamp) {
      const label = labelOf(stamp)
      const known = inMemory.get(path)
      const kept = known?.label === label ? known : (unlessDamaged(() => stored(path, label)) ?? made(path, label))
      if (kept) for (const map of [inMemory, used]) map.set(path, kept)
      if (kept) keptWith.set(kept.reading, kept)
      return kept?.reading
    },

    changes: () => (location ? unsavedReadings(location.folder, used) : new Map()),
  }
}

/** As `ReadingCache.changes`. By default it covers all that this process has read, for a refresh that must stop early. */
export function unsavedReadings(folder: string, readings = inMemory): Map<string, Uint8Array> {
  const changed = [...groupBy(readings, ([path]) => partOf(path))].filter(([, all]) =>
    all.some(([, one]) => !one.isStored),
  )
  return new Map(changed.map(([part, all]) => [fileOf(folder, part), partBytes(all)]))
}

function partBytes(all: [string, Kept][]): Uint8Array {
  const records: Records = new Map()
  for (const [path, kept] of all) {
    const { terms, ...rest } = kept.reading
    records.set(path, [kept.label, rest, kept.derived] satisfies Stored).set(termsKey(path), terms)
    kept.isStored = true
  }
  return writeIndex(records)
}

/** A damaged cache costs only the time of reading the files again. */
function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof IndexError || error instanceof UserError) return undefined
    throw error
  }
}
