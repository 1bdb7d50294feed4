import { unique, uniqueBy } from '../../../base/collections.ts'
import { didYouMean } from '../../../base/nearest.ts'
import { nodeFiles, realPathOf } from '../../../base/read.ts'
import type { Place } from '../../../claude/place.ts'
import { type Compiled, compile, type Sources } from '../../../graph/compile.ts'
import { frontmatterDeclarations } from '../../../graph/declarations.ts'
import { diskAt, librarySources, machineSources } from '../../../workspace/sources.ts'
import { candidatesAt, libraryAround } from './candidates.ts'
import { type GateEntry, gateEntriesOf } from './subjects.ts'
import { judge, type Verdict } from './verdict.ts'

export interface GateResult {
  held: boolean
  /** How many other skills, commands and agents each candidate was checked against. */
  compared: number
  candidates: (Verdict & { warnings: string[] })[]
}

const tagged = (sources: Sources): Compiled => compile(sources, { tagsOnly: true })

/** Checks what lies at `paths` against one another, the libraries they lie in, `library`, and this machine. */
export function gate(paths: string[], library: string, place: Place): GateResult {
  const inventories = paths.map(candidatesAt)
  const libraries = unique([...paths.flatMap((path) => libraryAround(path) ?? []), library])
  const known = [
    ...libraries.map((folder) => librarySources(nodeFiles, folder)),
    machineSources(diskAt(nodeFiles, place), place, place.project),
  ].map(tagged)
  const configs = known.flatMap((compiled) => compiled.configs)
  const given = inventories.flatMap((inventory) => gateEntriesOf(tagged({ inventory, configs, extraEdges: [] })))

  // A library's reading of a file comes first, as it has the plugin's name and the library's declarations.
  const located = [...known.flatMap(gateEntriesOf), ...given].map((subject) => ({
    subject,
    file: realPathOf(subject.entry.path),
  }))
  const files = uniqueBy(located, ({ file }) => file)
  const wanted = new Set(given.map(({ entry }) => realPathOf(entry.path)))
  const candidates = files.flatMap(({ subject, file }) => (wanted.has(file) ? [subject] : []))
  // The installed release of a library's plugin is no rival of its own source.
  const pool = uniqueBy([...candidates, ...files.map(({ subject }) => subject)], (subject) =>
    subject.entry.plugin ? `${subject.entry.kind} ${subject.entry.key}` : subject,
  )

  const names = new Set(pool.flatMap(({ entry: { key, id, name, aliases } }) => [key, id, name, ...aliases]))
  const warnings = new Map(candidates.map((candidate) => [candidate.entry.path, warningsOf(candidate, pool, names)]))
  const verdicts = judge(candidates, pool).map((one) => ({ ...one, warnings: warnings.get(one.path) ?? [] }))
  return { held: verdicts.some(({ held }) => held), compared: pool.length - 1, candidates: verdicts }
}

/** What may make a verdict other than its author expects. */
function warningsOf({ entry, declared }: GateEntry, pool: GateEntry[], names: Set<string>): string[] {
  const { fault } = entry.reading
  const unknown = declared.filter(({ name }) => !names.has(name))
  return [
    ...(fault ? [`Its frontmatter is ignored, because ${fault}.`] : []),
    ...frontmatterDeclarations(entry).problems.map(({ message }) => message),
    ...unknown.map(({ kinship, name }) => {
      const ids = pool.map((other) => other.entry.id).filter((id) => id !== entry.id)
      return `It ${kinship} "${name}", which is neither installed nor in the library.${didYouMean(name, ids)}`
    }),
  ]
}
