import type { Index } from '../../index/format.ts'
import { dependenciesIn, MANIFESTS } from './manifests.ts'
import { KIND_ORDER, SIGNS_KEY, type Signs } from './records.ts'
import { type Folder, inTurns, type RepoFiles, spread, walk } from './walk.ts'

export type { RepoFiles }

const MOST_MANIFESTS = 12
const MOST_NAMES = { root: 5000, other: 400 }
/** Globs may come from a cloned repo. Their work is counted in characters tested; compiling one counts as many. */
const PATTERN_WORK = { most: 500_000, compiling: 500 }
/** Fewer source files than this, beside another language's manifest, are a stray script. */
const FEWEST_SOURCE_FILES = 3
const LANGUAGE = KIND_ORDER.indexOf('language')
/** Languages that use each other's manifests. */
const KIN = [
  ['java', 'kotlin'],
  ['javascript', 'typescript'],
]

/** By a stack's place in `Signs.stacks`: how many source files show it, or `PROOF`. */
type Tally = Map<number, number>
const PROOF = 1_000_000

/** The slugs of a repo's stacks: frameworks, then languages, then tools; those nearer the root first. */
export async function fingerprint(root: string, files: RepoFiles, index: Index): Promise<string[]> {
  const signs = index.json<Signs>(SIGNS_KEY)
  if (!signs) return []
  const folders = await walk(root, files, signs.folders)
  const tally: Tally = new Map()
  const manifests = tallyNames(folders, signs, tally)
  tallyPatterns(folders, signs, tally)

  const paths = inTurns([...manifests.values()], MOST_MANIFESTS)
  const texts = await Promise.all(paths.map((path) => files.readText(`${root}/${path}`)))
  for (const [language, ofLanguage] of manifests)
    for (const path of ofLanguage) {
      const text = texts[paths.indexOf(path)]
      if (text) tallyDependencies(dependenciesIn(path, text), language, signs, tally)
    }
  return conclude(tally, signs)
}

function lookUp<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined
}

/** Returns the paths of the manifests that it saw, by language. */
function tallyNames(folders: Folder[], signs: Signs, tally: Tally): Map<string, string[]> {
  const manifests = new Map<string, string[]>()
  for (const { path, items } of folders)
    for (const { name, isFolder } of spread(items, path ? MOST_NAMES.other : MOST_NAMES.root)) {
      const dot = name.lastIndexOf('.')
      const extension = dot > 0 ? `*${name.slice(dot)}` : ''
      const language = isFolder ? undefined : (lookUp(MANIFESTS, name) ?? MANIFESTS[extension])
      if (language) manifests.set(language, [...(manifests.get(language) ?? []), path + name])
      const named = lookUp(signs.files, name) ?? (dot > 0 ? signs.files[`${name.slice(0, dot)}.*`] : undefined)
      if (named) for (const stack of named) tally.set(stack, PROOF)
      const typed = signs.files[extension]
      if (typed) for (const stack of typed) tally.set(stack, language || isFolder ? PROOF : (tally.get(stack) ?? 0) + 1)
    }
  return manifests
}

function tallyPatterns(folders: Folder[], { patterns }: Signs, tally: Tally): void {
  let work = 0
  for (const [source, stack, through] of patterns) {
    let pattern: RegExp | undefined
    for (const { path, items } of folders) {
      if (through && !path.includes(`${through}/`)) continue
      if (!pattern) work += PATTERN_WORK.compiling
      pattern ??= new RegExp(source)
      for (const { name } of spread(items, MOST_NAMES.root)) {
        work += path.length + name.length
        if (work > PATTERN_WORK.most) return
        if (pattern.test(path + name)) tally.set(stack, PROOF)
      }
    }
  }
}

/** A package counts only in its own language's manifest: `express` in a Cargo.toml is something else. */
function tallyDependencies(names: string[], language: string, signs: Signs, tally: Tally): void {
  const accepted = KIN.find((kin) => kin.includes(language)) ?? [language]
  for (const name of names) {
    const stacks = lookUp(signs.dependencies, name)
    if (!stacks) continue
    for (const stack of stacks) {
      const languages = signs.stacks[stack]?.[2]
      if (!languages?.length || languages.some((slug) => accepted.includes(slug))) tally.set(stack, PROOF)
    }
  }
}

function conclude(tally: Tally, { stacks }: Signs): string[] {
  const isLanguage = (stack: number): boolean => stacks[stack]?.[1] === LANGUAGE
  const hasProvenLanguage = [...tally].some(([stack, count]) => count >= PROOF && isLanguage(stack))
  const found = new Set<number>()
  for (const [stack, count] of tally)
    if (count >= FEWEST_SOURCE_FILES || !isLanguage(stack) || !hasProvenLanguage) found.add(stack)
  for (const stack of found) for (const implied of stacks[stack]?.[3] ?? []) found.add(implied)
  const rank = (stack: number): number => stacks[stack]?.[1] ?? 0
  return [...found].sort((a, b) => rank(a) - rank(b)).map((stack) => stacks[stack]?.[0] ?? '')
}
