import { basename, dirname, join, relative } from 'pathe'
import { unique, uniqueBy } from '../../base/collections.ts'
import type { Files } from '../../base/files.ts'
import { once } from '../../base/once.ts'
import { shellWord } from '../../base/terminal.ts'
import { plural } from '../../base/text.ts'
import { textOf } from '../../base/values.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { isSkillFile, SKILL_FILE } from '../../claude/discovery/entries.ts'
import { RESERVED_SKILL, SESSION_COMMANDS } from '../../claude/policy.ts'
import type { Entry, Root } from '../../entry/entry.ts'
import { idIn } from '../../entry/entry.ts'
import { libraryOption } from '../../workspace/workspace.ts'
import { planRepairs, type Repair } from './repair-plan.ts'
import { type Finding, findingAbout } from './rules.ts'
import { childrenOf, descendantsOf, type FolderItem, innerSkillsOf, skillRootsOf } from './strays.ts'
import type { Subject } from './subject.ts'

/** README.md, CLAUDE.md, _index.md and the like are documents about a folder. */
const FOLDER_DOCUMENT = /^(?:[A-Z_-]+|[Rr]eadme|index|[._].*)\.md$/

/** What lies in the host's folders and is not loaded. */
export function layoutFindings(subject: Subject): Finding[] {
  const { files, compiled } = subject
  const otherRoots = compiled.inventory.roots.filter(({ kind }) => kind !== 'skill')
  const misplaced = wrongFolders(subject)
  return [
    ...misplaced,
    ...planRepairs(subject)
      .filter(({ file }) => !misplaced.some(({ path }) => path === file))
      .map((repair) => strayFinding(repair, subject)),
    ...skillRootsOf(files, compiled).flatMap((root) =>
      childrenOf(files, root.path).flatMap((child) => inSkillRoot(files, child, root)),
    ),
    ...otherRoots.flatMap((root) =>
      descendantsOf(files, root.path).flatMap((child) => inOtherRoot(files, child, root)),
    ),
    ...unique(compiled.inventory.roots.map(({ path }) => path)).flatMap((path) => brokenLink(files, path)),
    ...innerSkillsOf(files, compiled).map(({ outer, file }) => innerSkill(outer, file)),
    ...foreignFolders(subject),
    ...compiled.inventory.entries.flatMap(hidesCommand),
  ]
}

function strayFinding(repair: Repair, { compiled: { library }, command }: Subject): Finding {
  const { root, file, name, isNested, isParked, obstacle } = repair
  const extraDepth = relative(root.path, file).split('/').length - 2
  return {
    rule: isParked ? 'parked-skill' : isNested ? 'nested-too-deep' : 'wrong-case',
    severity: isParked ? 'note' : 'error',
    path: file,
    id: idIn(root, name),
    message: isNested
      ? `It is ${plural(extraDepth, 'folder')} too deep: only skills/<name>/${SKILL_FILE} loads.`
      : `The file is called ${basename(file)}.`,
    fix: obstacle ?? `Run \`${command('doctor', '--fix', ...libraryOption(library))}\`.`,
  }
}

/** Entries in `skill/` for `skills/`, or beside the manifest in `.claude-plugin/`. */
function wrongFolders({ files, compiled: { inventory, library } }: Subject): Finding[] {
  const paths = once(() => new Set(inventory.entries.map(({ path }) => files.realPath(path))))
  const roots = inventory.roots.filter(({ path, kind }) => basename(path) === `${kind}s`)
  // A marketplace has a `.claude-plugin` too, but no skills of its own.
  const top: Root[] = library ? [{ path: join(library, 'skills'), kind: 'skill', scope: 'project' }] : []
  return uniqueBy([...roots, ...top], ({ path }) => path).flatMap((root) => {
    const { kind, plugin } = root
    const owner = dirname(root.path)
    // At the top of a plain repo, `agent/` may be anything.
    const isHosts = plugin || owner !== library || basename(owner) === '.claude'
    return [`.claude-plugin/${kind}s`, ...(isHosts ? [kind] : [])]
      .flatMap((folder) => childrenOf(files, join(owner, folder)))
      .flatMap(({ name, path }): Finding[] => {
        const file = kind === 'skill' ? join(path, SKILL_FILE) : path
        const isEntry = file.endsWith('.md') && files.stat(file) && !FOLDER_DOCUMENT.test(name)
        // One with a namesake in the right folder is the source that the other is made from.
        if (!isEntry || files.stat(join(root.path, name)) || paths().has(files.realPath(file))) return []
        if (plugin && kind !== 'skill' && !openDisk(files).reading(file)?.fields.description) return []
        const message = `It is in ${relative(owner, dirname(path))}/, and not in ${kind}s/.`
        const id = idIn(root, basename(name, '.md'))
        const fix = `Move it to ${roots.includes(root) ? root.path : "a plugin's skills folder"}.`
        return [{ rule: 'wrong-folder', severity: 'error', path: file, id, message, fix }]
      })
  })
}

function hidesCommand(entry: Entry): Finding[] {
  if (entry.kind === 'agent' || !entry.path || !SESSION_COMMANDS.includes(entry.id)) return []
  return [
    findingAbout(
      entry,
      'hides-command',
      'warning',
      `Typing /${entry.id} runs it instead.`,
      'Rename it, unless you mean that.',
    ),
  ]
}

function innerSkill(outer: Entry, path: string): Finding {
  return {
    rule: 'skill-in-skill',
    severity: 'note',
    path,
    id: basename(dirname(path)),
    message: `Only ${outer.id} loads; this file is read if that skill points to it.`,
    fix: `If it is meant to load by itself, move its folder to ${dirname(dirname(outer.path))}.`,
  }
}

function inSkillRoot(files: Files, child: FolderItem, root: Root): Finding[] {
  const { name, path, type } = child
  if (type === 'file') return looseFile(files, child, root)
  if (type === 'broken-link') return brokenLink(files, path, idIn(root, name))
  const file = join(path, SKILL_FILE)
  if (root.plugin || name !== RESERVED_SKILL || !files.stat(file)) return brokenLink(files, file, idIn(root, name))
  const message = `Claude Code keeps the skills of your account in a folder called ${name}.`
  return [{ rule: 'reserved-name', severity: 'error', path: file, id: name, message, fix: 'Rename the folder.' }]
}

function inOtherRoot(files: Files, { name, path, type }: FolderItem, root: Root): Finding[] {
  const id = idIn(root, basename(name, '.md'))
  if (type === 'broken-link') return brokenLink(files, path, id)
  // A plugin's agents load whatever their frontmatter says.
  const isOwnAgent = root.kind === 'agent' && !root.plugin && name.endsWith('.md') && !FOLDER_DOCUMENT.test(name)
  const reading = isOwnAgent ? openDisk(files).reading(path) : undefined
  const missing = ['name', 'description'].filter((field) => !String(reading?.fields[field] ?? '').trim())
  if (!reading || missing.length === 0) return []
  return [
    {
      rule: 'agent-missing-fields',
      severity: 'error',
      path,
      id,
      message: reading.fault
        ? `Its frontmatter gives no fields: ${reading.fault}`
        : `Its frontmatter has no ${missing.join(' and no ')}.`,
      fix: 'Start the file with `---`, a `name:` line, a `description:` line and `---`.',
    },
  ]
}

function looseFile(files: Files, { name, path }: FolderItem, root: Root): Finding[] {
  const reading = name.endsWith('.md') ? openDisk(files).reading(path) : undefined
  if (!reading || (FOLDER_DOCUMENT.test(name) && !isSkillFile(name))) return []
  // Plugins and libraries keep shared notes beside their skills.
  if (!reading.fields.description && (root.plugin || basename(root.path) !== 'skills')) return []
  const declared = textOf(reading.fields.name)?.match(/^\w[\w-]*$/)?.[0]
  const skill = isSkillFile(name) ? (declared ?? 'my-skill') : basename(name, '.md')
  const folder = join(root.path, skill)
  const move = `mkdir -p ${shellWord(folder)} && mv -n ${shellWord(path)} ${shellWord(join(folder, SKILL_FILE))}`
  return [
    {
      rule: 'loose-file',
      severity: 'error',
      path,
      id: idIn(root, skill),
      message: 'It lies directly in the skills folder.',
      fix: files.stat(join(folder, SKILL_FILE))
        ? `Merge it into the skill in ${folder}, or remove it.`
        : `Run \`${move}\`.`,
    },
  ]
}

function brokenLink(files: Files, path: string, id?: string): Finding[] {
  if (files.stat(path) || !files.isTaken(path)) return []
  return [
    {
      rule: 'broken-link',
      severity: 'error',
      path,
      id,
      message: `It points to ${files.linkTarget(path) ?? 'a place'}, which is missing or leads back here.`,
      fix: `Point it at the right place, or run \`rm ${shellWord(path)}\`.`,
    },
  ]
}

/** Other agents' installers put skills in .agents/skills, and usually link them for Claude Code. */
function foreignFolders({ files, compiled, place, isMachine }: Subject): Finding[] {
  const pairs = [
    [place.home, place.config],
    [place.project, join(place.project, '.claude')],
  ]
  return (isMachine ? pairs : []).flatMap(([owner = '', claudeFolder = '']) =>
    childrenOf(files, join(owner, '.agents', 'skills'))
      .filter(({ name, path }) => !compiled.graph.node(name) && files.stat(join(path, SKILL_FILE)))
      .map(({ name, path }): Finding => {
        const link = join(claudeFolder, 'skills', name)
        return {
          rule: 'foreign-folder',
          severity: 'note',
          path,
          id: name,
          message: 'Claude Code does not read .agents/skills.',
          fix: `Run \`mkdir -p ${shellWord(dirname(link))} && ln -s ${shellWord(path)} ${shellWord(link)}\`.`,
        }
      }),
  )
}
