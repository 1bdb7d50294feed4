import { homedir } from 'node:os'
import { basename, dirname, join, relative, resolve } from 'pathe'
import { oncePerKey } from './once.ts'
import { isAmongFilesOf, isInside, lineage } from './paths.ts'
import { askGit } from './programs.ts'
import { nodeFiles, realPathOf, statOf } from './read.ts'
import { gitFolderOf, gitRootOf } from './repo.ts'

/** The files that everyone who clones a project gets, as opposed to those that are only on this machine. */
export interface Checkout {
  /** A real path. Outside git it is the project's own folder. */
  root: string
  /** Whether git ignores the path, a link on the way to it, or the place that it leads to. */
  isIgnored(path: string): boolean
  /** Whether the path, with its links followed, is inside the checkout and not ignored. */
  isShared(path: string): boolean
}

export function checkoutOf(folder: string): Checkout {
  const real = realPathOf(folder)
  const around = gitRootOf(nodeFiles, real)
  const claudeFolder = lineage(real).find((one) => basename(one) === '.claude' && isInside(around ?? one, one))
  const project = claudeFolder ? dirname(claudeFolder) : real
  // A project that the repo around it ignores whole, such as an installed package, is no part of that repo.
  const repo = around && !(project !== around && ignoreRulesFor(around, [relative(around, project)]).size) && around
  // A repo of dotfiles in the home folder does not make everything below it one project.
  const root = repo && repo !== realPathOf(homedir()) ? repo : project
  const top = repo || project
  const topFolder = join(top, '/')

  const repoOf: (one: string) => string = oncePerKey((one) =>
    one === top || statOf(join(one, '.git')) ? one : repoOf(dirname(one)),
  )
  const ignoredIn = oncePerKey(ignoredFilesOf)
  const isListed: (path: string) => boolean = oncePerKey((path) => {
    if (path === top || !path.startsWith(topFolder)) return false
    const parent = dirname(path)
    return isListed(parent) || ignoredIn(repoOf(parent)).has(path.normalize())
  })
  const realOf = oncePerKey(realPathOf)
  const isIgnored: Checkout['isIgnored'] = oncePerKey((path) => {
    const parent = dirname(path)
    if (parent === path || realOf(path) === top) return false
    return isIgnored(parent) || isListed(join(realOf(parent), basename(path))) || isListed(realOf(path))
  })
  return { root, isIgnored, isShared: (path) => isAmongFilesOf(root, realOf(path)) && !isIgnored(path) }
}

/** A folder stands for all that is in it. A tracked file is never listed, whatever the rules say. */
function ignoredFilesOf(root: string): Set<string> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']
  return new Set(isRepo(root) ? askGit(root, args).map((name) => resolve(root, name).normalize()) : [])
}

/**
 * For each of `paths` that git ignores, the file that holds the rule. Paths are from `root`, and need not exist.
 * A tracked path is never ignored.
 */
export function ignoreRulesFor(root: string, paths: string[]): Map<string, string> {
  const input = paths.map((path) => `./${path}\0`).join('')
  const fields = isRepo(root) ? askGit(root, ['check-ignore', '-z', '--stdin', '--verbose'], input) : []
  const rules = new Map<string, string>()
  for (let at = 0; at < fields.length; at += 4) {
    const [file = '', , pattern = '', path = ''] = fields.slice(at, at + 4)
    if (!pattern.startsWith('!')) rules.set(path.slice('./'.length), resolve(root, file))
  }
  return rules
}

/** For each of `paths` that has git attributes, their names and values as one text. Paths are as above. */
export function attributesOf(root: string, paths: string[]): Map<string, string> {
  const input = paths.map((path) => `./${path}\0`).join('')
  const fields = isRepo(root) ? askGit(root, ['check-attr', '-z', '--stdin', '--all'], input) : []
  const attributes = new Map<string, string>()
  for (let at = 0; at < fields.length; at += 3) {
    const [written = '', name, value] = fields.slice(at, at + 3)
    const path = written.slice('./'.length)
    attributes.set(path, `${attributes.get(path) ?? ''} ${name}=${value}`.trim())
  }
  return attributes
}

function isRepo(root: string): boolean {
  return statOf(join(gitFolderOf(nodeFiles, root), 'HEAD')) !== undefined
}
