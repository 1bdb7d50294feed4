import { readlinkSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve } from 'pathe'
import { groupBy } from '../../base/collections.ts'
import { isInside, lineage } from '../../base/paths.ts'
import { isTaken, nodeFiles, realPathOf } from '../../base/read.ts'
import { shellWord } from '../../base/terminal.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import { RESERVED_SKILL } from '../../claude/policy.ts'
import { idIn } from '../../entry/entry.ts'
import { childrenOf, descendantsOf, type Stray, straysOf } from './strays.ts'
import type { Subject } from './subject.ts'

export interface Repair extends Stray {
  /** Where the skill file belongs. */
  target: string
  /** Why `--fix` leaves it alone, and what to do instead. */
  obstacle?: string
}

/** A path that leaves the skill's folder, as a skill's text would write it. */
const OUTWARD_PATH = /(?<![\w./])\.\.\/[\w./-]{1,200}/g

export function planRepairs(subject: Subject): Repair[] {
  const strays = straysOf(subject.compiled)
  const wanted = strays.filter(({ isParked }) => !isParked)
  // Names that differ only in case collide on macOS and Windows.
  const slotOf = ({ root, name }: Stray): string => `${root.plugin ?? ''}:${name.toLowerCase()}`
  const namesakes = groupBy(wanted, slotOf)

  const repairs = strays.map((stray): Repair => {
    const twin = namesakes.get(slotOf(stray))?.find((other) => other !== stray)
    const obstacle =
      foreignGround(stray, subject) ??
      parking(stray) ??
      spellingTaken(stray) ??
      (stray.isNested ? collision(stray, twin, subject) : undefined)
    return { ...stray, target: join(homeOf(stray), SKILL_FILE), obstacle }
  })
  return withAnchors(repairs)
}

/** A skill that has to stay holds back the siblings that refer to it, so this goes on until no more do. */
function withAnchors(repairs: Repair[]): Repair[] {
  const moves = repairs.filter(({ isNested, obstacle }) => isNested && !obstacle)
  const moving = new Set(moves.map(({ file }) => dirname(file)))
  const anchors = new Map(moves.map((repair) => [repair, anchor(repair, moving)]))
  if (![...anchors.values()].some(Boolean)) return repairs
  return withAnchors(repairs.map((repair) => ({ ...repair, obstacle: repair.obstacle ?? anchors.get(repair) })))
}

const homeOf = ({ root, name }: Stray): string => join(root.path, name)

const byLink = (stray: Stray): string => `\`ln -s ${shellWord(dirname(stray.file))} ${shellWord(homeOf(stray))}\``

function foreignGround({ root, file, isNested }: Stray, { compiled, place, command }: Subject): string | undefined {
  const changed = realPathOf(isNested ? root.path : dirname(file))
  const isCached = isInside(realPathOf(join(place.config, 'plugins')), changed)
  if (isCached) return "It is in Claude Code's plugin cache, where an update would undo a repair. Tell its author."
  const plugin = compiled.library ? undefined : compiled.inventory.plugins.find(({ name }) => name === root.plugin)
  if (plugin)
    return `It belongs to a plugin. If that is yours, run \`${command('doctor', '--fix', '--library', plugin.root)}\`.`
  // A cloned repository's links must not steer a repair to other files.
  const boundary = compiled.library ?? (root.scope === 'user' ? undefined : dirname(dirname(root.path)))
  if (boundary && !isInside(realPathOf(boundary), changed))
    return `A link leads out of the project. Repair it where it really lies, in ${changed}.`
  return undefined
}

function parking(stray: Stray): string | undefined {
  return stray.isParked ? `If you do want it, move its folder to ${homeOf(stray)}.` : undefined
}

function spellingTaken({ file }: Stray): string | undefined {
  const link = join(dirname(file), SKILL_FILE)
  return link !== file && isTaken(link) ? `Remove the broken link ${link} first.` : undefined
}

function collision(stray: Stray, twin: Stray | undefined, { compiled }: Subject): string | undefined {
  if (!stray.root.plugin && stray.name === RESERVED_SKILL) return 'Claude Code reserves its name. Rename its folder.'
  const home = homeOf(stray)
  const id = idIn(stray.root, stray.name)
  const loaded = compiled.inventory.entries.find((entry) => entry.key === id)?.path
  // An unpacked archive leaves name/name/SKILL.md: the outer folder gives way if it holds nothing else.
  const isWrapper =
    dirname(dirname(stray.file)) === home &&
    childrenOf(home).every(({ name }) => name === stray.name || name === '.DS_Store')
  const rival = (twin && dirname(twin.file)) || loaded || (isTaken(home) && !isWrapper && home)
  return rival
    ? `Name collision with ${rival}. Rename one of the two, or delete the one that you do not need.`
    : undefined
}

function textsIn(folder: string): { from: string; text: string }[] {
  return descendantsOf(folder, ({ isLink }) => !isLink)
    .filter(({ type }) => type === 'file')
    .map(({ path }) => ({ from: dirname(path), text: openDisk(nodeFiles).text(path) ?? '' }))
}

/** What would break if the folder moved. */
function anchor(stray: Stray, moving: Set<string>): string | undefined {
  const folder = dirname(stray.file)
  const { path: root } = stray.root
  const between = lineage(dirname(folder)).filter((parent) => isInside(root, parent) && !isInside(parent, root))
  if (realPathOf(folder) !== join(realPathOf(root), relative(root, folder)))
    return `It lies behind a link, so link to it too: ${byLink(stray)}`
  if (between.some((parent) => isTaken(join(parent, '.git'))))
    return `Moving it would take it out of its own git checkout, so link to it: ${byLink(stray)}`

  const links = descendantsOf(folder, ({ isLink }) => !isLink)
    .filter(({ isLink }) => isLink)
    .map(({ path }) => ({ from: dirname(path), to: readlinkSync(path) }))
  const texts = textsIn(folder)
  const byOldPlace = `${basename(root)}/${relative(root, dirname(folder))}/`
  if (texts.some(({ text }) => text.includes(byOldPlace)))
    return `Moving it would break the paths with ${byOldPlace} in its files. Change those, or link to it: ${byLink(stray)}`
  const mentions = texts.flatMap(({ from, text }) =>
    (text.match(OUTWARD_PATH) ?? []).map((to) => ({ from, to: to.replace(/\.$/, '') })),
  )
  // Siblings that move along are siblings again afterwards.
  const movesAlong = (path: string): boolean =>
    lineage(path).some((parent) => moving.has(resolve(parent)) && relative(dirname(parent), dirname(folder)) === '')
  const outward = [...links, ...mentions].find(
    ({ from, to }) => !isAbsolute(to) && isTaken(resolve(from, to)) && !movesAlong(resolve(from, to)),
  )
  return outward && `Moving it would break its path ${outward.to}, so link to it: ${byLink(stray)}`
}
