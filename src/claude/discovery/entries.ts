import { basename, dirname, join } from 'pathe'
import { unique } from '../../base/collections.ts'
import { type Fields, fieldsOf, listOf } from '../../base/values.ts'
import type { Scope } from '../../entry/entry.ts'
import { type Entry, entryKey, idIn } from '../../entry/entry.ts'
import { phrasesOf, scalar } from '../../entry/frontmatter.ts'
import type { Reading } from '../../entry/reading.ts'
import type { Access, EntryKind } from '../../index/card.ts'
import { ENTRY_KINDS } from '../../index/card.ts'
import { RESERVED_SKILL } from '../policy.ts'
import type { Disk } from './disk.ts'
import type { Found } from './settle.ts'

export const SKILL_FILE = 'SKILL.md'
/** Commands and agents may sit in subfolders; real ones go two or three deep. */
const DEEPEST_FOLDER = 12
/** One line that is a path and nothing else. A path with spaces in it has to start with dots, or it may be a sentence. */
const LINK_TEXT = /^(?:\.\.?\/[^\n]+|\S*\/\S+\.md|[\w.-]+\.md)\s*$/

export type Owner = Pick<Entry, 'scope' | 'plugin' | 'install'>

/** In any letter case, which not every file system tells apart. */
export function isSkillFile(name: string): boolean {
  return name.toLowerCase() === SKILL_FILE.toLowerCase()
}

export function skillsIn(disk: Disk, folder: string, owner: Owner): Entry[] {
  return disk.list(folder).flatMap((name) => skillAt(disk, join(folder, name), owner, name))
}

export function skillAt(disk: Disk, folder: string, owner: Owner, name: string): Entry[] {
  return entryAt(disk, join(folder, SKILL_FILE), 'skill', owner, name)
}

/** `path` is a folder, or one file that a manifest names. */
export function commandsIn(disk: Disk, path: string, owner: Owner): Entry[] {
  const files = markdownUnder(disk, path)
  // Among commands, a folder with a SKILL.md is one command, and its other files are none.
  const wholeFolders = new Set(
    files.filter(({ file }) => basename(file) === SKILL_FILE).map(({ file }) => dirname(file)),
  )
  return files.flatMap(({ file, folders }) => {
    if (!wholeFolders.has(dirname(file)))
      return entryAt(disk, file, 'command', owner, [...folders, basename(file, '.md')].join(':'))
    const name = folders.join(':') || basename(dirname(file))
    return basename(file) === SKILL_FILE ? entryAt(disk, file, 'command', owner, name) : []
  })
}

export function agentsIn(disk: Disk, path: string, owner: Owner): Entry[] {
  return markdownUnder(disk, path).flatMap(({ file, folders }) => {
    const fields = disk.reading(file)?.fields ?? {}
    const name = scalar(fields.name)
    if (owner.plugin) return entryAt(disk, file, 'agent', owner, [...folders, name || basename(file, '.md')].join(':'))
    return name && scalar(fields.description) ? entryAt(disk, file, 'agent', owner, name) : []
  })
}

function markdownUnder(disk: Disk, root: string): { file: string; folders: string[] }[] {
  const visited = new Set<string>()
  const walk = (path: string, trail: string[]): { file: string; folders: string[] }[] => {
    const stat = disk.stat(path)
    if (!stat?.isFolder) return stat && path.endsWith('.md') ? [{ file: path, folders: trail.slice(0, -1) }] : []
    const real = disk.files.realPath(path)
    if (visited.has(real) || trail.length > DEEPEST_FOLDER) {
      const message = `Skipped: it leads to a folder that was already read, or lies over ${DEEPEST_FOLDER} folders deep.`
      disk.problems.push({ rule: 'link-cycle', severity: 'warning', path, message })
      return []
    }
    visited.add(real)
    return disk.list(path).flatMap((name) => walk(join(path, name), [...trail, name]))
  }
  return walk(root, [])
}

export function entryAt(disk: Disk, path: string, kind: EntryKind, owner: Owner, name: string): Entry[] {
  const reading = disk.reading(path)
  if (!reading) return []
  const { fields } = reading
  const id = idIn(owner, name)
  const alias = kind === 'skill' ? scalar(fields.name) : ''
  const description = scalar(fields.description)
  const whenToUse = scalar(fields.when_to_use)
  const access = kind === 'agent' ? 'model' : accessOf(fields, owner)
  return [
    {
      scope: owner.scope,
      plugin: owner.plugin,
      install: owner.install,
      key: entryKey(kind, id),
      id,
      kind,
      name,
      aliases: alias && alias !== name && alias !== id ? [idIn(owner, alias)] : [],
      path,
      stamp: disk.stamps.get(path) ?? '',
      // The host lists it, but all that it would load is a path.
      access: linkTargetIn(reading) ? 'none' : access,
      listed: access === 'model' && (kind === 'agent' || !owner.plugin || Boolean(description || whenToUse)),
      description: reading.description,
      whenToUse,
      triggers: unique([fields.triggers, fieldsOf(fields.metadata).triggers].flatMap(phrasesOf)),
      keywords: [],
      reading,
    },
  ]
}

/** What a file says if it stands for a symbolic link. Git writes those where it cannot make links, as on Windows. */
export function linkTargetIn({ frontmatter, opening }: Pick<Reading, 'frontmatter' | 'opening'>): string | undefined {
  return frontmatter === '' && LINK_TEXT.test(opening) ? opening.trim() : undefined
}

export function isUserInvocable(fields: Fields): boolean {
  return fields['user-invocable'] === undefined || isYes(fields['user-invocable'])
}

function accessOf(fields: Fields, owner: Owner): Access {
  // The host calls such a skill unknown until a matching file has been read, which a hook cannot see.
  if (!owner.plugin && phrasesOf(fields.paths).some((pattern) => pattern !== '**')) return 'none'
  if (!isYes(fields['disable-model-invocation'])) return 'model'
  return isUserInvocable(fields) ? 'user' : 'none'
}

function isYes(value: unknown): boolean {
  return ['true', 'yes', 'on', '1'].includes(scalar(value).toLowerCase())
}

/** Reads the config folder, or a project's `.claude`. */
export function readClaudeFolder(disk: Disk, folder: string, scope: Scope): Found {
  const owner = { scope }
  const skills = skillsIn(disk, join(folder, 'skills'), owner)
  const entries = [
    ...skills.filter((skill) => skill.name !== RESERVED_SKILL),
    ...commandsIn(disk, join(folder, 'commands'), owner),
    ...agentsIn(disk, join(folder, 'agents'), owner),
  ]
  const rules = disk.json(join(folder, 'skills', 'skill-rules.json')) ?? {}
  return {
    entries: entries.map((entry) => withKeywords(entry, fieldsOf(rules.skills ?? rules)[entry.id])),
    roots: ENTRY_KINDS.map((kind) => ({ path: join(folder, `${kind}s`), kind, scope })),
  }
}

/** skill-rules.json is the format of a widely copied activation hook. Its patterns are never run. */
function withKeywords(entry: Entry, rule: unknown): Entry {
  const keywords = listOf(fieldsOf(fieldsOf(rule).promptTriggers).keywords)
  return keywords.length > 0 ? { ...entry, keywords, triggers: unique([...entry.triggers, ...keywords]) } : entry
}
