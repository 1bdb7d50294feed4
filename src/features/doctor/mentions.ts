import { readlinkSync } from 'node:fs'
import { unescape as unescapeUrl } from 'node:querystring'
import { basename, dirname, join } from 'pathe'
import { checkoutOf } from '../../base/checkout.ts'
import { unique, uniqueBy } from '../../base/collections.ts'
import { MEGABYTE } from '../../base/files.ts'
import { sum } from '../../base/numbers.ts'
import { isInside, lineage } from '../../base/paths.ts'
import { askGit } from '../../base/programs.ts'
import { nodeFiles, readBytes, realPathOf, statOf } from '../../base/read.ts'
import { gitFolderOf } from '../../base/repo.ts'
import { fieldsOf } from '../../base/values.ts'
import { OUTPUT_MARK } from '../../base/version.ts'
import { readHostState } from '../../claude/host-state.ts'
import type { Place } from '../../claude/place.ts'
import { childrenOf, type FolderItem, NEVER_WALKED } from './strays.ts'

/** A path as some file writes it, or as a symbolic link holds it. */
export interface WrittenPath {
  /** With its folder's links followed. */
  file: string
  /** With forward slashes. It may hold variables and wildcards. */
  path: string
}

/** Bounds the walk through build output. The files that git tracks are read however many they are. */
const MOST_WALKED = 50_000
/** What Claude Code keeps in its folders besides settings: transcripts, caches and copies. */
const HOST_DATA =
  /^(?:projects|plugins|worktrees|file-history|todos|tasks|plans|debug|statsig|telemetry|backups|sessions?(?:-env)?|shell-snapshots|(?:\w+-)?cache|\.credentials\.json|\.claude\.json.*)$/
/** Records of the past, and files whose paths are those of an upstream. */
const NOT_A_REFERRER =
  /\.(?:log|jsonl)$|^(?:change(?:log|s)|history)(?:\.(?:md|txt|rst))?$|^(?:skill-graph|skills-lock)\.json$/i
/** A saved report of ours names every stray skill. A rule's name alone tells nothing: a permission may hold it too. */
const OUR_REPORT = new RegExp(
  String.raw`Not loaded: (?:nested too deep|the file must be called)|"rule": ?"(?:nested-too-deep|wrong-case)"|(?:The plan moves|Cannot repair) \d+ skill|"isDryRun": ?\w+,?\s*["}]|${OUTPUT_MARK}(?: -->)?\r?\n`,
)
const PROFILE = /^\.(?:(?:ba|z)shrc|zshenv|(?:bash_|z)?profile|(?:bash_)?aliases|gitconfig)$/
/** Claude Code reads these in every folder above the project. */
const INSTRUCTIONS = /^CLAUDE(?:\.local)?\.md$/

const PATH_LETTERS = String.raw`\p{L}\p{M}\p{N}_./*$%~+-`
/** Braces hold a variable or choices. With a quote in them they are an object of JSON that was saved without spaces. */
const PATH = new RegExp(String.raw`(?:[${PATH_LETTERS}]|\{[^{}\s"']{0,200}\}){1,1000}`, 'gu')
const OTHER_LETTER = new RegExp(`[^${PATH_LETTERS}]`, 'gu')

/** How a script names its own file, and its own folder. */
const OWN_FILE = /__file__|__filename|import\.meta\.(?:url|filename)|BASH_SOURCE|\$\{?0\b|\$PSCommandPath/i
const OWN_FOLDER = /__dir(?:name|__)|import\.meta\.dir|\$PSScriptRoot/i
const STEP_UP = /\.parents\[(\d\d?)\]|\.parent\b|(?<!_|meta\.)\bdirname\b|\bpardir\b|Split-Path(?! -Leaf)/gi

/** The folders that the user has started Claude Code in. */
export function knownProjects(place: Place): string[] {
  return Object.keys(fieldsOf(readHostState(nodeFiles, place).projects))
}

/**
 * The paths, in any file that could use the skills under `roots`, that hold one of `names` or climb out of a folder.
 * Those files are in the skills' checkout, the project, the config folder, the settings of git and the shell, the `bin`
 * folders, and at the top and in `.claude` of each known project.
 */
export function mentionsAround(roots: string[], names: string[], place: Place): WrittenPath[] {
  const home = realPathOf(place.home)
  const checkouts = unique([...roots, place.root].map((folder) => checkoutOf(folder).root)).filter(
    (root) => !isInside(root, home),
  )
  const projects = knownProjects(place).filter((project) => !isInside(project, home))
  const gitFolders = checkouts.map((root) => gitFolderOf(nodeFiles, root))
  const folders = [
    ...roots,
    ...checkouts,
    ...gitFolders.map((folder) => join(folder, 'hooks')),
    place.config,
    ...['bin', '.local/bin', '.config/fish', '.config/git'].map((name) => join(home, name)),
    ...projects.map((project) => join(project, '.claude')),
  ]
  const named = (parents: string[], pattern: RegExp): FolderItem[] =>
    parents.flatMap((folder) => childrenOf(nodeFiles, folder)).filter(({ name }) => pattern.test(name))
  const walked = new Set<string>()
  const found = [
    ...folders.flatMap((folder) => walk(folder, place, walked)),
    ...projects.flatMap((project) => childrenOf(nodeFiles, project)),
    ...named([home], PROFILE),
    ...named(unique([home, ...checkouts].flatMap(lineage)), INSTRUCTIONS),
    ...named([...gitFolders, ...gitFolders.map((folder) => join(folder, 'info'))], /^(?:config|sparse-checkout)$/),
    ...checkouts.flatMap(trackedIn),
  ]

  const pathsIn = pathFinder(names)
  const { mcpServers, projects: byProject } = readHostState(nodeFiles, place)
  const servers = [mcpServers, ...Object.values(fieldsOf(byProject)).map((one) => fieldsOf(one).mcpServers)]
  return [
    ...pathsIn(JSON.stringify(servers)).map((path) => ({ file: place.hostState, path })),
    ...uniqueBy(found, ({ path }) => path).flatMap(({ name, path, type, isLink }) => {
      const text = type === 'file' && !NOT_A_REFERRER.test(name) ? textIn(path) : ''
      const paths = [...(isLink ? [readlinkSync(path)] : []), ...pathsIn(text), ...climbsIn(text)]
      return paths.map((written) => ({ file: join(realPathOf(dirname(path)), name), path: written }))
    }),
  ]
}

/** Nearest first, so that the limit cuts off what lies deepest. */
function walk(root: string, { config, state }: Place, walked: Set<string>): FolderItem[] {
  const found: FolderItem[] = []
  const queue = [root]
  const top = realPathOf(root)
  for (const folder of queue) {
    const real = realPathOf(folder)
    if (found.length > MOST_WALKED) break
    if (walked.has(real) || real === realPathOf(state) || (real !== top && isInside(real, top))) continue
    walked.add(real)
    const isHosts = folder === config || basename(folder) === '.claude'
    for (const child of childrenOf(nodeFiles, folder)) {
      if (NEVER_WALKED.includes(child.name) || (isHosts && HOST_DATA.test(child.name))) continue
      found.push(child)
      if (child.type === 'folder') queue.push(child.path)
    }
  }
  return found
}

function trackedIn(root: string): FolderItem[] {
  const names = statOf(join(gitFolderOf(nodeFiles, root), 'HEAD')) ? askGit(root, ['ls-files', '-z']) : []
  return names.map((name) => ({ name: basename(name), path: join(root, name), type: 'file', isLink: false }))
}

/** Empty for a binary, huge or unreadable file. PowerShell saves its scripts as UTF-16. */
function textIn(path: string): string {
  try {
    const bytes = readBytes(path, MEGABYTE) ?? Buffer.of()
    const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes)
    return text.includes('\0') || OUR_REPORT.test(text) ? '' : text.normalize()
  } catch {
    return ''
  }
}

/** Where a script finds a folder by counting levels up from itself, as `parents[2]` does, that way as `../..`. */
function climbsIn(text: string): string[] {
  if (!OWN_FILE.test(text) && !OWN_FOLDER.test(text)) return []
  // A formatter may spread one expression over several lines.
  return text.split(/(?<![(\s])[ \t\r]*\n(?!\s*[.)])/).flatMap((statement) => {
    const steps = sum([...statement.matchAll(STEP_UP)].map(([, index = 0]) => Number(index) + 1))
    // One step from a variable is mostly about another path, such as the folder of an output file.
    const levels = OWN_FILE.test(statement) ? steps - 1 : steps > 1 || OWN_FOLDER.test(statement) ? steps : 0
    return levels > 0 ? [Array(levels).fill('..').join('/')] : []
  })
}

function pathFinder(names: string[]): (text: string) => string[] {
  // A name with a space or a bracket in it would end a path, so it is read in its URL form.
  const spellings = names
    .map((name) => ({ name, encoded: name.replace(OTHER_LETTER, encodedLetter) }))
    .filter(({ name, encoded }) => name !== encoded)
  const words = ['..', ...names.map((name) => name.match(PATH)?.[0] ?? name)]
  const wanted = new RegExp(
    unique(words)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
      .join('|'),
  )

  return (source) => {
    if (!wanted.test(source)) return []
    const unescaped = source.replace(/https?:\/\/\S+/g, '').replace(/\\+([ /])/g, '$1')
    const text = spellings.reduce((rest, { name, encoded }) => rest.replaceAll(name, encoded), unescaped)
    // Code also spells a path with backslashes, with quoted parts, or as a list of names to join.
    const joined = text.replace(/\\+/g, '/').replace(/["'](?:\s{0,20}[,/+]\s{0,20}["']|\/)|\/["']/g, '/')
    return unique([text, joined].flatMap((one) => one.match(PATH) ?? []))
      .filter((path) => wanted.test(path))
      .map((path) => unescapeUrl(path.replace(/(?<=[^./])\.+$/, '')))
  }
}

function encodedLetter(letter: string): string {
  return Buffer.from(letter).toString('hex').replace(/../g, '%$&')
}
