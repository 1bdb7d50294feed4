import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { groupBy } from '../../src/base/collections.ts'
import { nodeFiles } from '../../src/base/read.ts'
import { labelResolver } from '../../src/features/eval/labels.ts'
import type { PromptCase } from '../../src/features/eval/prompt-case.ts'
import { compile } from '../../src/graph/compile.ts'
import { indexInputOf } from '../../src/index/build/indexes.ts'
import type { IndexInput, Routable } from '../../src/index/build/routable.ts'
import { librarySources } from '../../src/workspace/sources.ts'

export const FOLDS = [0, 1, 2, 3, 4]
const EXTRA_CASES = new URL('../../bench/extra-prompts.jsonl', import.meta.url)

/** Here `expected` holds entry keys, and `source` is the repository that the prompt or its answer came from. */
export type Case = PromptCase & { kind: string; source: string; fold: number; isExtra?: boolean }

export interface Benchmark {
  input: IndexInput
  cases: Case[]
  /** The repository of an entry. */
  sourceOf(routable: Routable): string
  /** No repository is in two folds. */
  foldOf(source: string): number
}

/** Reads a folder with `library/` and `cases.jsonl`, and adds this project's own cases for that library. */
export function readBenchmark(folder: string): Benchmark {
  const compiled = compile(librarySources(nodeFiles, join(folder, 'library')))
  const input = indexInputOf(compiled)
  const keysOf = labelResolver(compiled.inventory.entries)
  const read = (path: string | URL): PromptCase[] =>
    readFileSync(path, 'utf8')
      .trim()
      .split('\n')
      .map((line): PromptCase => JSON.parse(line))
      .map((item) => ({ ...item, expected: item.expected.flatMap(keysOf) }))
  const published = read(join(folder, 'cases.jsonl'))

  const pluginOf = ({ expected }: PromptCase): string | undefined => compiled.graph.node(expected[0] ?? '')?.plugin
  const aboutSkills = published.filter(({ kind }) => kind === 'author' || kind === 'written')
  const repositories = new Map(aboutSkills.map((item) => [pluginOf(item), item.source]))
  const repositoryOf = (plugin = ''): string => repositories.get(plugin) ?? siblingRepository(plugin, repositories)
  const extra = read(EXTRA_CASES).map((item, at) => ({
    ...item,
    isExtra: true,
    source: item.expected.length > 0 ? repositoryOf(pluginOf(item)) : `extra-${at % FOLDS.length}`,
  }))

  const cases = [...published, ...extra].map(({ kind = '', source = '', ...item }) => ({ ...item, kind, source }))
  const skillSources = new Set(repositories.values())
  const folds = new Map([
    ...spread(cases.filter(({ source }) => skillSources.has(source))),
    ...spread(cases.filter(({ source }) => !skillSources.has(source))),
  ])
  const foldOf = (source: string): number => folds.get(source) ?? 0
  return {
    input,
    cases: cases.map((item) => ({ ...item, fold: foldOf(item.source) })),
    sourceOf: ({ entry }) => repositoryOf(entry.plugin),
    foldOf,
  }
}

/** A plugin with no case of its own goes with one whose name starts alike, or else with the repository of most plugins. */
function siblingRepository(plugin: string, repositories: Map<string | undefined, string | undefined>): string {
  const sibling = [...repositories].find(([name]) => name?.split('-')[0] === plugin.split('-')[0])
  const largest = [...groupBy(repositories.values(), String)].sort((a, b) => b[1].length - a[1].length)[0]
  return sibling?.[1] ?? largest?.[0] ?? ''
}

/** Gives each source, largest first, to the fold that has the fewest cases so far. */
function spread(cases: { source: string }[]): [string, number][] {
  const sizes = FOLDS.map(() => 0)
  return [...groupBy(cases, ({ source }) => source)]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([source, group]) => {
      const fold = sizes.indexOf(Math.min(...sizes))
      sizes[fold] = (sizes[fold] ?? 0) + group.length
      return [source, fold]
    })
}

export function benchmarkArgument(): string {
  const folder = process.argv[2]
  if (!folder) throw new Error('Name the benchmark: a folder that holds library/ and cases.jsonl.')
  return folder
}
