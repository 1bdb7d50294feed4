import { join, relative, resolve } from 'pathe'
import { checkoutOf } from '../../base/checkout.ts'
import { groupBy, sortedBy } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { once, oncePerKey } from '../../base/once.ts'
import { isInside } from '../../base/paths.ts'
import { nodeFiles, readBytes, realPathOf, statOf } from '../../base/read.ts'
import { SEVERITY_COLORS } from '../../base/terminal.ts'
import { oneLine } from '../../base/text.ts'
import { manifestFile } from '../../claude/discovery/plugin.ts'
import type { Entry, Inventory, Problem } from '../../entry/entry.ts'
import { LOCAL_PREFIX } from '../../entry/entry.ts'
import { lineOfField } from '../../entry/reading.ts'
import { type Compiled, type CompileOptions, compile, type Sources } from '../../graph/compile.ts'
import { nodeKey } from '../../graph/map.ts'
import { librarySources } from '../../workspace/sources.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { inMemory, openWorkspace, type Workspace } from '../../workspace/workspace.ts'

export class EmptyLibraryError extends UserError {}

interface SharedSources extends Sources {
  library: string
  /** One for each entry that only this machine has. */
  leftOut: Problem[]
}

/**
 * The library as a fresh clone has it. Discovery is shown no file that only this machine has, so a private skill
 * cannot shadow a shared one, and private hooks, servers, declarations and lock files stay out as well.
 * `overlay` is the folder of local-only skills.
 */
function sharedSources(folder: string, overlay?: string): SharedSources {
  const library = resolve(folder)
  const checkout = checkoutOf(library)
  const localFolder = overlay && statOf(overlay) && realPathOf(overlay)
  const leftOut = new Map<string, Problem>()
  const leaveOut = (path: string, why: string, severity: Problem['severity'] = 'warning'): void => {
    leftOut.set(path, { rule: 'machine-local', severity, path, message: `Left out: ${why}.` })
  }
  const isPrivate = oncePerKey((path: string): boolean => {
    if (statOf(path)?.isFolder !== false) return false
    if (localFolder && isInside(localFolder, realPathOf(path)))
      leaveOut(path, 'it lies among your local-only skills. Copy it here to share it')
    else if (checkout.isIgnored(path)) leaveOut(path, 'git ignores it', 'note')
    else if (!checkout.isShared(path))
      leaveOut(path, 'it is a link to a file that clones do not get. Copy it here to share it')
    return leftOut.has(path)
  })

  const sources = librarySources(
    {
      ...nodeFiles,
      stat: (path) => (isPrivate(path) ? undefined : statOf(path)),
      // The repo's remotes tell whether its marketplace lists the repo itself.
      read: (path, limit) =>
        path !== join(library, '.git', 'config') && isPrivate(path) ? undefined : readBytes(path, limit),
    },
    folder,
  )
  const { entries, plugins, problems } = sources.inventory
  if (entries.length + plugins.length + problems.length + leftOut.size === 0)
    throw new EmptyLibraryError(
      `${library} holds no skill, command or agent. Name a marketplace, a plugin or a .claude folder.`,
    )
  for (const { id, path } of entries)
    if (id.startsWith(LOCAL_PREFIX))
      leaveOut(path, `ids that start with "${LOCAL_PREFIX}" are local-only. Rename it to share it`)
  const inventory = { ...sources.inventory, entries: entries.filter(({ path }) => !leftOut.has(path)) }
  return { ...sources, inventory, library, leftOut: [...leftOut.values()] }
}

/** Compiles a library for output that is committed. Paths in `problems` are relative to the library. */
export function compileLibrary(folder: string, overlay?: string, options?: CompileOptions): Compiled {
  const { leftOut, ...sources } = sharedSources(folder, overlay)
  const { inventory, library } = sources
  const compiled = compile(sources, options)
  const problems = [
    ...compiled.problems,
    ...clashes(inventory, library),
    ...inventory.entries.flatMap(unreadFrontmatter),
    ...mentionsOfLocal(compiled),
    ...leftOut,
  ].map((problem) => ({ ...problem, path: relative(library, resolve(library, problem.path)) }))
  return { ...compiled, problems: sortedBy(problems, ({ path, line = 0 }) => `${path}\n${String(line).padStart(9)}`) }
}

function clashes({ shadowed, plugins }: Inventory, library: string): Problem[] {
  const where = (path: string): string => relative(library, path) || '.'
  const ofEntries = shadowed.map(({ entry, by }): Problem => {
    const line = entry.kind === 'agent' ? lineOfField(entry.reading, 'name:') : 1
    const taken = `"${entry.id}" is also the ${by.kind} at ${where(by.path)}`
    return entry.kind === by.kind
      ? { rule: 'duplicate-id', severity: 'error', path: entry.path, line, message: `${taken}. Rename one of them.` }
      : { rule: 'shadowed', severity: 'note', path: entry.path, line, message: `${taken}, which Claude Code prefers.` }
  })
  const ofPlugins = [...groupBy(plugins, ({ name }) => name).values()].flatMap(([first, ...others]) =>
    others.flatMap(({ name, root }): Problem[] => {
      if (!first || first.root === root) return []
      const message = `"${name}" is also the plugin at ${where(first.root)}. Rename one of them.`
      return [{ rule: 'duplicate-id', severity: 'error', path: manifestFile(root), message }]
    }),
  )
  return [...ofEntries, ...ofPlugins]
}

function unreadFrontmatter({ path, reading: { fault } }: Entry): Problem[] {
  const message = `Its frontmatter is ignored, with any declarations in it: ${fault}`
  return fault ? [{ rule: 'unread-frontmatter', severity: 'warning', path, line: 1, message }] : []
}

function mentionsOfLocal({ graph }: Compiled): Problem[] {
  const isLocal = (key: string): boolean => key.startsWith(nodeKey('external', LOCAL_PREFIX))
  const message = "A shared file names a local-only skill. Move this to the state folder's skill-graph.json."
  return graph.edges
    .filter(({ from, to }) => isLocal(from) || isLocal(to))
    .map(({ file, line }) => ({ rule: 'machine-local', severity: 'error', path: file, line, message }))
}

/** The machine, or a library as its clones see it: a page or an export of a library may be published. */
export function workspaceToShow(caller: Caller, library: string | undefined): Workspace {
  if (library === undefined) return openWorkspace(caller)
  return inMemory(
    once(async () => compile(sharedSources(library, caller.place.local))),
    caller.system,
  )
}

export function hasErrors(problems: Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error')
}

/** Gives `path:line`, which editors and CI logs turn into a link. */
export function placeOfProblem({ path, line }: Problem): string {
  return `${oneLine(path)}${line ? `:${line}` : ''}`
}

export function problemLine(problem: Problem): string {
  const { severity, message } = problem
  return `${placeOfProblem(problem)}: ${SEVERITY_COLORS[severity](severity)}: ${oneLine(message)}`
}
