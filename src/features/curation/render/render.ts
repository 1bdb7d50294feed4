import { isUtf8 } from 'node:buffer'
import { dirname, join, relative, resolve } from 'pathe'
import { unique } from '../../../base/collections.ts'
import { UserError } from '../../../base/errors.ts'
import { didYouMean } from '../../../base/nearest.ts'
import { MEGABYTE, readBytes, realPathOf } from '../../../base/read.ts'
import { writeFile } from '../../../base/write.ts'
import type { Compiled } from '../../../graph/compile.ts'
import { nodeKey } from '../../../graph/map.ts'
import { checkoutOf, confined } from '../boundary.ts'
import { tableLines } from './markdown.ts'
import { END_MARKER, type Filler, START_MARKER, withSections } from './sections.ts'
import { DEFAULT_TABLE, TABLES } from './tables.ts'

const README = 'README.md'
const LARGEST_README = 16 * MEGABYTE
const PLUGIN_OPTION = 'plugin='
const HOW_TO_MARK = `Put these two lines where the table belongs:\n${START_MARKER}\n${END_MARKER}`

export interface Rendered {
  /** From the library's root. */
  file: string
  status: 'current' | 'stale' | 'written'
}

interface Options {
  /** Each of these must have markers. The default is every README of the library and its plugins that has some. */
  files?: string[]
  check?: boolean
}

/** Writes no file unless all can be rendered. */
export function render(library: string, compiled: Compiled, { files, check }: Options = {}): Rendered[] {
  const readmes = [library, ...compiled.inventory.plugins.map(({ root }) => root)].map((root) => join(root, README))
  const pages = unique((files ?? readmes).map((file) => resolve(file))).flatMap((path) => {
    const file = relative(library, path)
    const bytes = readBytes(path, LARGEST_README)
    if (!bytes && files) throw new UserError(`${path} does not exist. Name a Markdown file of the library.`)
    const before = bytes?.toString() ?? ''
    const after = withSections(before, file, fillerFor(path, library, compiled))
    if (after === undefined && files) throw new UserError(`${path} has no marked section. ${HOW_TO_MARK}`)
    if (!bytes || after === undefined) return []
    if (!isUtf8(bytes)) throw new UserError(`${path} is not UTF-8, and rewriting it would harm it. Save it as UTF-8.`)
    return [{ file, path: confined(checkoutOf(library), realPathOf(path)), after, isCurrent: after === before }]
  })
  if (!check) for (const { path, after, isCurrent } of pages) if (!isCurrent) writeFile(path, after)
  return pages.map(({ file, isCurrent }) => ({ file, status: isCurrent ? 'current' : check ? 'stale' : 'written' }))
}

export function noMarkersError(library: string): UserError {
  return new UserError(`No ${README} of ${library} or its plugins has a marked section. ${HOW_TO_MARK}`)
}

function fillerFor(readme: string, library: string, { graph, inventory }: Compiled): Filler {
  const folder = dirname(readme)
  const href = (path: string): string => relative(folder, resolve(library, path)) || '.'
  const plugins = inventory.plugins.map(({ name }) => name)
  const own = folder === library ? undefined : inventory.plugins.find(({ root }) => root === folder)?.name

  return (words, where) => {
    const [name = DEFAULT_TABLE, extra] = words.filter((word) => !word.startsWith(PLUGIN_OPTION))
    const plugin = words.find((word) => word.startsWith(PLUGIN_OPTION))?.slice(PLUGIN_OPTION.length) ?? own
    const table = TABLES.get(name)
    if (!table) throw new UserError(`${where}: unknown table "${name}".${didYouMean(name, [...TABLES.keys()])}`)
    if (extra) throw new UserError(`${where}: remove "${extra}". A marker takes one table and ${PLUGIN_OPTION}<name>.`)
    if (plugin !== undefined && !plugins.includes(plugin))
      throw new UserError(`${where}: unknown plugin "${plugin}".${didYouMean(plugin, plugins)}`)
    const nodes = graph.nodes.filter(
      (node) => plugin === undefined || node.plugin === plugin || node.key === nodeKey('plugin', plugin),
    )
    return tableLines(table({ graph, nodes, href }))
  }
}
