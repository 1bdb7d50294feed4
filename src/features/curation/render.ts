import { isUtf8 } from 'node:buffer'
import { dirname, join, relative, resolve } from 'pathe'
import { checkoutOf } from '../../base/checkout.ts'
import { unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { didYouMean } from '../../base/nearest.ts'
import { readBytes, realPathOf } from '../../base/read.ts'
import { writeFile } from '../../base/write.ts'
import type { Compiled } from '../../graph/compile.ts'
import { nodeKey } from '../../graph/map.ts'
import { tokensIn } from '../../text/markdown.ts'
import { confined } from './own-files.ts'
import { DEFAULT_TABLE, TABLES, tableLines } from './tables.ts'

export const START_MARKER = '<!-- skill-graph:start -->'
export const END_MARKER = '<!-- skill-graph:end -->'
const MARKER = /^<!--\s*skill-graph:(start|end)\b(.*)-->$/

const README = 'README.md'
const LARGEST_README = 16 * MEGABYTE
const PLUGIN_OPTION = 'plugin='
const HOW_TO_MARK = `Put these two lines where the table belongs:\n${START_MARKER}\n${END_MARKER}`

interface Rendered {
  /** From the library's root. */
  file: string
  status: 'current' | 'stale' | 'written'
}

interface RenderOptions {
  /** Each of these must have markers. The default is every README of the library and its plugins that has some. */
  files?: string[]
  check?: boolean
}

/** Gets the words after `start` and the marker's `file:line`, and returns the section's lines. */
type Filler = (words: string[], where: string) => string[]

/** Writes no file unless all can be rendered. */
export function render(library: string, compiled: Compiled, { files, check }: RenderOptions = {}): Rendered[] {
  const readmes = [library, ...compiled.inventory.plugins.map(({ root }) => root)].map((root) => join(root, README))
  const { root: checkout } = checkoutOf(library)
  const pages = unique((files ?? readmes).map((file) => resolve(file))).flatMap((path) => {
    const file = relative(library, path)
    const bytes = readBytes(path, LARGEST_README)
    if (!bytes && files) throw new UserError(`${path} does not exist. Name a Markdown file of the library.`)
    const before = bytes?.toString() ?? ''
    const after = withSections(before, file, fillerFor(path, library, compiled))
    if (after === undefined && files) throw new UserError(`${path} has no marked section. ${HOW_TO_MARK}`)
    if (!bytes || after === undefined) return []
    if (!isUtf8(bytes)) throw new UserError(`${path} is not UTF-8, and rewriting it would harm it. Save it as UTF-8.`)
    return [{ file, path: confined(checkout, realPathOf(path)), after, isCurrent: after === before }]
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

/** The text with each marked section filled, and not a byte changed outside them. Nothing where it has no section. */
function withSections(text: string, file: string, fill: Filler): string | undefined {
  if (!text.includes('skill-graph:')) return undefined
  const code = tokensIn(text.replace(/^\uFEFF/, '')).filter(({ type }) => type === 'fence' || type === 'code_block')
  const isExample = (at: number): boolean => code.some(({ map }) => map && at >= map[0] && at < map[1])
  const parts: string[] = []
  let open: { where: string; body: string } | undefined
  let isMarked = false

  for (const [at, line] of text.split(/(?<=\n|\r(?!\n))/).entries()) {
    const where = `${file}:${at + 1}`
    const [, marker, words = ''] = MARKER.exec(line.trim()) ?? []
    if (!marker || (!open && isExample(at))) {
      if (!open) parts.push(line)
    } else if (marker === 'start') {
      if (open) break
      const lines = ['', ...fill(words.split(/\s+/).filter(Boolean), where), '', '']
      open = { where, body: lines.join(line.endsWith('\r\n') ? '\r\n' : '\n') }
      parts.push(line)
    } else {
      if (!open) throw new UserError(`${where}: this end marker has no start. Put ${START_MARKER} above it.`)
      parts.push(open.body, line)
      open = undefined
      isMarked = true
    }
  }
  if (open) throw new UserError(`${open.where}: this section is never closed. Put ${END_MARKER} on a line below it.`)
  return isMarked ? parts.join('') : undefined
}
