import { basename, dirname, join } from 'pathe'
import { UserError } from '../../../base/errors.ts'
import { nodeFiles, statOf } from '../../../base/read.ts'
import { openDisk } from '../../../claude/discovery/disk.ts'
import { entryAt, SKILL_FILE, skillAt } from '../../../claude/discovery/entries.ts'
import { discoverLibrary } from '../../../claude/discovery/library.ts'
import { manifestFile, marketplaceFile } from '../../../claude/discovery/plugin.ts'
import { settle } from '../../../claude/discovery/settle.ts'
import type { Inventory } from '../../../entry/entry.ts'

const OWNER = { scope: 'project' } as const
const ENTRY_FOLDERS = ['skills', 'commands', 'agents']
const CHOICES = `a skill's folder or ${SKILL_FILE}, a command's or agent's .md file, or a folder of skills`

/** The entries at an absolute path. Throws where there are none, since that must not pass for a clean result. */
export function candidatesAt(path: string): Inventory {
  if (!statOf(path)) throw new UserError(`${path} does not exist. Name ${CHOICES}.`)
  const inventory = read(basename(path) === SKILL_FILE ? dirname(path) : path)
  const unreadable = inventory.problems.find(({ rule }) => rule === 'unreadable-file')
  if (unreadable) throw new UserError(unreadable.message)
  if (inventory.entries.length === 0) throw new UserError(`${path} holds no skill. Name ${CHOICES}.`)
  return inventory
}

function read(path: string): Inventory {
  const disk = openDisk(nodeFiles)
  if (statOf(join(path, SKILL_FILE))) return settle(disk, [{ entries: skillAt(disk, path, OWNER, basename(path)) }])
  if (statOf(path)?.isFolder) return discoverLibrary(path, disk)
  const kind = basename(dirname(path)) === 'agents' ? 'agent' : 'command'
  return settle(disk, [
    { entries: path.endsWith('.md') ? entryAt(disk, path, kind, OWNER, basename(path, '.md')) : [] },
  ])
}

/** The marketplace, or else the plugin or folder of skills, that a path lies in. */
export function libraryAround(path: string): string | undefined {
  const folders = [path]
  for (let folder = path; dirname(folder) !== folder; folder = dirname(folder)) folders.push(dirname(folder))
  const entryFolder = folders.find((folder) => ENTRY_FOLDERS.includes(basename(folder)))
  return (
    folders.find((folder) => statOf(marketplaceFile(folder))) ??
    folders.find((folder) => statOf(manifestFile(folder))) ??
    (entryFolder && dirname(entryFolder))
  )
}
