import { dirname, join, relative } from 'pathe'
import { groupBy } from '../../base/collections.ts'
import type { Files } from '../../base/files.ts'
import { isInside, lineage } from '../../base/paths.ts'
import { shellWord } from '../../base/terminal.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import { RESERVED_SKILL, SESSION_COMMANDS } from '../../claude/policy.ts'
import { idIn } from '../../entry/entry.ts'
import { childrenOf, type Stray, straysOf } from './strays.ts'
import type { Subject } from './subject.ts'

export interface Repair extends Stray {
  /** Where the skill file belongs. */
  target: string
  /** Why `--fix` leaves it alone, and what to do instead. */
  obstacle?: string
}

/** Only the obstacles that are quick to find. `--fix` also looks for what depends on each skill's place. */
export function planRepairs(subject: Subject): Repair[] {
  const { files, compiled } = subject
  const strays = straysOf(files, compiled)
  const wanted = strays.filter(({ isParked }) => !isParked)
  // Names that differ only in case collide on macOS and Windows.
  const slotOf = ({ root, name }: Stray): string => `${root.plugin ?? ''}:${name.toLowerCase()}`
  const namesakes = groupBy(wanted, slotOf)

  return strays.map((stray): Repair => {
    const twin = namesakes.get(slotOf(stray))?.find((other) => other !== stray)
    const obstacle =
      foreignGround(stray, subject) ??
      parking(stray) ??
      spellingTaken(files, stray) ??
      nameTaken(stray) ??
      (stray.isNested ? (collision(stray, twin, subject) ?? belonging(stray, subject)) : undefined)
    return { ...stray, target: join(homeOf(stray), SKILL_FILE), obstacle }
  })
}

const homeOf = ({ root, name }: Stray): string => join(root.path, name)

export function linkCommand(stray: Stray): string {
  return `\`ln -s ${shellWord(dirname(stray.file))} ${shellWord(homeOf(stray))}\``
}

function foreignGround(
  { root, file, isNested }: Stray,
  { files, compiled, place, command }: Subject,
): string | undefined {
  const changed = files.realPath(isNested ? root.path : dirname(file))
  const isCached = isInside(files.realPath(place.plugins), changed)
  if (isCached) return "It is in Claude Code's plugin cache, where an update would undo a repair. Tell its author."
  const plugin = compiled.library ? undefined : compiled.inventory.plugins.find(({ name }) => name === root.plugin)
  if (plugin)
    return `It belongs to a plugin. If that is yours, run \`${command('doctor', '--fix', '--library', plugin.root)}\`.`
  // A cloned repository's links must not steer a repair to other files.
  const boundary = compiled.library ?? (root.scope === 'user' ? undefined : dirname(dirname(root.path)))
  if (boundary && !isInside(files.realPath(boundary), changed))
    return `A link leads out of the project. Repair it where it really lies, in ${changed}.`
  return undefined
}

function parking(stray: Stray): string | undefined {
  return stray.isParked ? `If you do want it, move its folder to ${homeOf(stray)}.` : undefined
}

function spellingTaken(files: Files, { file }: Stray): string | undefined {
  const link = join(dirname(file), SKILL_FILE)
  return link !== file && files.isTaken(link) ? `Remove the broken link ${link} first.` : undefined
}

function nameTaken({ root, name }: Stray): string | undefined {
  if (root.plugin) return undefined
  if (name === RESERVED_SKILL) return 'Claude Code reserves its name. Rename its folder.'
  return SESSION_COMMANDS.includes(name) ? `It would hide Claude Code's own /${name}. Rename its folder.` : undefined
}

function collision(stray: Stray, twin: Stray | undefined, { files, compiled }: Subject): string | undefined {
  const home = homeOf(stray)
  const id = idIn(stray.root, stray.name)
  const loaded = compiled.inventory.entries.find((entry) => entry.key === id)?.path
  // An unpacked archive leaves name/name/SKILL.md: the outer folder gives way if it holds nothing else.
  const isWrapper =
    dirname(dirname(stray.file)) === home &&
    childrenOf(files, home).every(({ name }) => name === stray.name || name === '.DS_Store')
  const rival = (twin && dirname(twin.file)) || loaded || (files.isTaken(home) && !isWrapper && home)
  return rival
    ? `Name collision with ${rival}. Rename one of the two, or delete the one that you do not need.`
    : undefined
}

/** Whether the skill is part of something that moving it would take apart. */
function belonging(stray: Stray, { files, compiled, command }: Subject): string | undefined {
  const folder = dirname(stray.file)
  const { path: root } = stray.root
  const between = lineage(dirname(folder)).filter((parent) => !isInside(parent, root))
  if (files.realPath(folder) !== join(files.realPath(root), relative(root, folder)))
    return `It lies behind a link, so link to it too: ${linkCommand(stray)}`
  // A submodule's `.git` is a file with a relative path in it.
  if (
    between.some((parent) => files.isTaken(join(parent, '.git'))) ||
    files.stat(join(folder, '.git'))?.isFolder === false
  )
    return `Moving it would break the git checkout that it is part of, so link to it: ${linkCommand(stray)}`
  // A plugin needs no manifest, so in a plain folder a `skills` folder is the only sign of one.
  const plugin =
    between.find((parent) => files.isTaken(join(parent, '.claude-plugin'))) ??
    (root === compiled.library ? between.find((parent) => between.includes(join(parent, 'skills'))) : undefined)
  return (
    plugin &&
    `It is part of the plugin or marketplace at ${plugin}. Examine that with \`${command('doctor', '--library', plugin)}\`.`
  )
}
