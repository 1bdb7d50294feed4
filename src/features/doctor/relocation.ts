/** Where a repair takes each file, and which rules for whole folders would no longer hold there. */

import { basename, dirname, join, relative } from 'pathe'
import { attributesOf, ignoreRulesFor } from '../../base/checkout.ts'
import { oncePerKey } from '../../base/once.ts'
import { isInside, lineage } from '../../base/paths.ts'
import { isTaken, nodeFiles, realPathOf } from '../../base/read.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import type { Repair } from './repair-plan.ts'
import { childrenOf, descendantsOf } from './strays.ts'

/** Such as .npmignore. Only git can be asked what its rules cover. */
export const OTHER_IGNORE_FILE = /^\.(?!gitignore)[\w-]*ignore$/

/** A repair in real paths. `from` is the skill's folder, or only its file where the folder stays. */
export interface Relocation {
  repair: Repair
  root: string
  from: string
  to: string
  /** The names that lead from the root to `from`. */
  way: string[]
}

export function relocationOf(repair: Repair): Relocation {
  const root = realPathOf(repair.root.path)
  const folder = realPathOf(dirname(repair.file))
  const way = relative(repair.root.path, repair.isNested ? dirname(repair.file) : repair.file)
    .normalize()
    .split('/')
  return repair.isNested
    ? { repair, root, way, from: folder, to: join(root, repair.name) }
    : { repair, root, way, from: join(folder, basename(repair.file)), to: join(folder, SKILL_FILE) }
}

export function placeAfter({ repair, from, to }: Relocation, path: string): string {
  return path === join(from, basename(repair.file)) ? join(to, SKILL_FILE) : join(to, relative(from, path))
}

/** The folders between the root and the skill. One that only wraps a skill of its own name stays in place. */
export function groupFoldersOf({ repair, root, from, to }: Relocation): string[] {
  const between = repair.isNested ? lineage(dirname(from)).filter((folder) => !isInside(folder, root)) : []
  return between.filter((folder) => folder !== to)
}

/** Gives a function that says which ignore rule or attribute a move would leave, or come under. */
export function ruleChangesOf(repo: string | undefined, moves: Relocation[]): (move: Relocation) => string | undefined {
  const ofGit = repo ? gitRuleChangesOf(repo, moves) : undefined
  return (move) => {
    const left = groupFoldersOf(move)
      .flatMap((folder) => childrenOf(nodeFiles, folder))
      .find(({ name }) => OTHER_IGNORE_FILE.test(name))
    return left ? `It would leave the rules in ${left.path} behind. Move it and its rules by hand.` : ofGit?.(move)
  }
}

/** Git is asked about each file's old and new place, so any rule counts, in whichever file it stands. */
function gitRuleChangesOf(repo: string, moves: Relocation[]): (move: Relocation) => string | undefined {
  const placesOf = oncePerKey((move: Relocation): string[][] => {
    const { repair, from } = move
    // Git refuses to speak of the files in a checkout of their own, so the folder stands for them.
    const pairs =
      repair.isNested && !isTaken(join(from, '.git'))
        ? descendantsOf(nodeFiles, from, ({ isLink }) => !isLink)
            .filter(({ type, isLink }) => type !== 'folder' || isLink)
            .map(({ path }) => [path, placeAfter(move, path)])
        : [[from, placeAfter(move, repair.isNested ? join(from, SKILL_FILE) : from)]]
    return pairs.map((pair) => pair.map((path) => relative(repo, path)))
  })
  const paths = moves.flatMap(placesOf).flat()
  const [rules, attributes] = [ignoreRulesFor(repo, paths), attributesOf(repo, paths)]

  return (move) => {
    for (const [before, after] of placesOf(move).map((pair) => pair.map((path) => rules.get(path)))) {
      // The skill's own .gitignore moves along.
      if (before && !after && !isInside(move.from, before))
        return `Git ignores it, or a file of it, by a rule in ${before}, and would not in its new place. Add a rule for ${move.to}, then move it by hand.`
      if (after && !before)
        return `A rule in ${after} would make git ignore it, or a file of it, in its new place. Change that rule first.`
    }
    // An attribute may be all that keeps a file encrypted, or out of an archive. Git cannot tell what the skill's
    // own rules would give in the new place, so they too count as a change.
    const changed = placesOf(move)
      .map((pair) => pair.map((path) => attributes.get(path) ?? 'none'))
      .find(([before, after]) => before !== after)
    return changed && `Its git attributes may change from ${changed.join(' to ')}. Move it and change the rule by hand.`
  }
}
