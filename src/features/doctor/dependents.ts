import { basename, dirname, isAbsolute, join, resolve } from 'pathe'
import picomatch from 'picomatch'
import { groupBy, unique } from '../../base/collections.ts'
import { isInside, lineage } from '../../base/paths.ts'
import { isTaken, nodeFiles, realPathOf, statOf } from '../../base/read.ts'
import { gitRootOf } from '../../base/repo.ts'
import { shorten } from '../../base/text.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { readClaudeFolder } from '../../claude/discovery/entries.ts'
import { discoverLibrary } from '../../claude/discovery/library.ts'
import { discoverMachine } from '../../claude/discovery/machine.ts'
import { type Entry, idIn, type Root } from '../../entry/entry.ts'
import { knownProjects, mentionsAround, type WrittenPath } from './mentions.ts'
import {
  groupFoldersOf,
  OTHER_IGNORE_FILE,
  placeAfter,
  type Relocation,
  relocationOf,
  ruleChangesOf,
} from './relocation.ts'
import { linkCommand, type Repair } from './repair-plan.ts'
import type { Subject } from './subject.ts'

const LONGEST_SHOWN_PATH = 200
const VARIABLE = /[$%{]/
const NOT_LITERAL = /[$%{*]|^~?$/

/** What loads from one point of view: this project, another one, or a plugin or marketplace around the library. */
interface Loaded {
  entries: Entry[]
  roots: Root[]
}

/** Gives an obstacle to each repair that would break something that works now. It may read the whole checkout. */
export function guarded(repairs: Repair[], subject: Subject): Repair[] {
  const candidates = repairs.filter(({ obstacle }) => !obstacle).map(relocationOf)
  if (candidates.length === 0) return repairs
  const views = loadedAround(candidates, subject)
  const byRealPath = groupBy(
    views.flatMap(({ entries }) => entries.filter(({ path }) => path)),
    ({ path }) => realPathOf(path),
  )
  const held = new Map<Repair, string>()
  for (const [repo, moves] of groupBy(candidates, ({ from }) => gitRootOf(nodeFiles, dirname(from)))) {
    const changedRule = ruleChangesOf(repo, moves)
    for (const move of moves) {
      const obstacle = lostEntry(move, views, byRealPath) ?? changedRule(move)
      if (obstacle) held.set(move.repair, obstacle)
    }
  }

  const roots = unique(candidates.map(({ repair }) => repair.root.path))
  const names = unique(
    candidates.flatMap(({ repair, root, way }) => [basename(repair.root.path), basename(root), ...way]),
  )
  const mentions = mentionsAround(
    roots,
    names.map((name) => name.normalize()),
    subject.place,
  )
  // A skill that has to stay may hold back the siblings that it shares paths with, so this goes on until no more do.
  for (let before = -1; before !== held.size; ) {
    before = held.size
    const moving = candidates.filter(({ repair }) => !held.has(repair))
    const brokenBy = breakageOf(moving)
    for (const mention of mentions)
      for (const { repair } of brokenBy(mention)) if (!held.has(repair)) held.set(repair, reasonFor(mention, repair))
  }
  return repairs.map((repair) => ({ ...repair, obstacle: repair.obstacle ?? held.get(repair) }))
}

function reasonFor({ file, path }: WrittenPath, repair: Repair): string {
  const otherwise = repair.isNested ? `, or link to the skill: ${linkCommand(repair)}` : '.'
  return `The path ${shorten(path, LONGEST_SHOWN_PATH)} in ${file} would break. Make both changes by hand${otherwise}`
}

function loadedAround(moves: Relocation[], { compiled, place }: Subject): Loaded[] {
  const disk = openDisk(nodeFiles)
  const above = unique(moves.flatMap(({ root }) => lineage(root)))
  const machine = compiled.library ? discoverMachine(disk, place, place.project) : compiled.inventory
  const userRoots = machine.roots.filter(({ scope }) => scope === 'user')
  const projects = [...knownProjects(place), ...above.filter((folder) => basename(folder) === '.claude').map(dirname)]
  return [
    compiled.inventory,
    machine,
    ...above.filter((folder) => statOf(join(folder, '.claude-plugin'))).map((folder) => discoverLibrary(folder, disk)),
    ...unique(projects).map((project) => {
      const { entries = [], roots = [] } = readClaudeFolder(disk, join(project, '.claude'), 'project')
      return { entries, roots: [...userRoots, ...roots] }
    }),
  ]
}

/** An entry stops loading if its file moves, or if the repaired skill takes its name. */
function lostEntry(
  { repair, root, from }: Relocation,
  views: Loaded[],
  byRealPath: Map<string, Entry[]>,
): string | undefined {
  const [, [inside] = []] = [...byRealPath].find(([path]) => isInside(from, path)) ?? []
  if (inside) return `${inside.id} loads from ${inside.path}, and would stop loading. Repair it by hand.`
  for (const { entries, roots } of views) {
    const own = roots.find(({ kind, path }) => kind === 'skill' && realPathOf(path) === root)
    const id = own && idIn(own, repair.name)
    const rival = id && entries.find(({ key, aliases }) => key === id || aliases.includes(id))
    if (rival)
      return `Name collision with ${rival.path || `the built-in ${rival.id}`}, which loads now. Rename one of the two.`
  }
  return undefined
}

/** Gives a function that names the moves that a written path would not survive, if all of `moves` were made. */
function breakageOf(moves: Relocation[]): (mention: WrittenPath) => Relocation[] {
  const bySource = new Map(moves.map((move) => [move.from, move]))
  const moveOf = (path: string): Relocation | undefined =>
    bySource.get(lineage(path).find((parent) => bySource.has(parent)) ?? '')
  const afterwards = (path: string): string => {
    const move = moveOf(path)
    return move ? placeAfter(move, path) : path
  }
  // A path to a group's folder is often the start of one that is completed elsewhere.
  const emptying = groupBy(
    moves.flatMap((move) => groupFoldersOf(move).map((folder) => ({ folder, move }))),
    ({ folder }) => folder,
  )
  const byName = groupBy(
    moves.flatMap((move) => [...rootNamesOf(move), ...move.way].map((name) => ({ name, move }))),
    ({ name }) => name,
  )

  const followed = ({ file, path }: WrittenPath, parts: string[]): Relocation[] => {
    const own = moveOf(file)
    // A variable at the start usually stands for the file's own folder, as in "$(dirname "$0")/../common".
    const rest = parts.slice(NOT_LITERAL.test(parts[0] ?? '') ? 1 : 0).join('/')
    const isBareName = parts.length === 1 && !isTaken(join(dirname(file), path))
    const isProse = file.endsWith('.md') && (parts.length === 1 || /^[./]*$/.test(path))
    if (!rest || isBareName || isProse) return []
    const target = resolve(dirname(file), rest)
    const move = moveOf(target)
    if (!own && !move)
      return /[^./]/.test(rest) && parts.length > 1 ? (emptying.get(target) ?? []).map((one) => one.move) : []
    if (resolve(dirname(afterwards(file)), rest) === afterwards(target)) return []
    return [...(move ? [move] : []), ...(own && isTaken(target) ? [own] : [])]
  }

  return (mention) => {
    const parts = mention.path.split('/')
    const named = unique(parts.flatMap((part) => byName.get(part) ?? []).map(({ move }) => move))
    // An absolute path may reach the skills through a link.
    const absolute = isAbsolute(mention.path) && named.length > 0 && !mention.path.startsWith('//')
    const reached = absolute ? moveOf(join(realPathOf(dirname(mention.path)), basename(mention.path))) : undefined
    // An ignore rule that is a bare name holds at any depth.
    const ignored =
      OTHER_IGNORE_FILE.test(basename(mention.file)) && /^(?:\*\*\/)?([^/]+)(?:\/\**)?$/.exec(mention.path)
    return [
      ...named.filter((move) => ignored && groupFoldersOf(move).some((folder) => basename(folder) === ignored[1])),
      ...(reached ? [reached] : []),
      ...named.filter((move) => spellsOut(parts, move)),
      ...followed(mention, parts),
    ]
  }
}

function rootNamesOf({ repair, root }: Relocation): string[] {
  return unique([basename(repair.root.path), basename(root)])
}

/**
 * Whether a path, wherever it starts, holds the way to a skill or ends at its group's folder. The way may follow the
 * root's name, a variable or nothing, but not another folder's name. Only after the root may it hold wildcards.
 */
function spellsOut(written: string[], move: Relocation): boolean {
  const { way } = move
  const parts = written.filter((part, at) => (part !== '' || at === 0) && part !== '.')
  const fits = (part: string, name: string): boolean =>
    part === name ||
    (part !== '**' && (/[*{]/.test(part) && !part.includes('$') ? picomatch.isMatch(name, part) : VARIABLE.test(part)))

  return parts.some((_, at) => {
    const lead = parts[at - 1] ?? ''
    const rest = parts.slice(at, at + way.length)
    if (way.every((name, depth) => rest[depth] === name) && (NOT_LITERAL.test(lead) || lead === '..')) return true
    const isAtRoot = rootNamesOf(move).includes(lead) || (NOT_LITERAL.test(lead) && /skills/i.test(lead))
    if (!isAtRoot) return false
    const end = rest.indexOf('**')
    const given = end === -1 ? rest : rest.slice(0, end)
    if (!given.every((part, depth) => fits(part, way[depth] ?? ''))) return false
    const namesIt = given.some((part) => way.includes(part))
    return given.length === way.length
      ? namesIt || (move.repair.isNested && !given.some((part) => part.includes('$')))
      : namesIt && groupFoldersOf(move).length > 0
  })
}
