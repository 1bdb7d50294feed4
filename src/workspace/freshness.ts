import { readFileSync } from 'node:fs'
import { stampsHold } from '../base/read.ts'
import type { Stamped } from '../base/stamp.ts'
import { PRODUCT_VERSION } from '../base/version.ts'
import { gitRootOf } from '../claude/discovery/git-root.ts'
import { serversInHostState } from '../claude/host-state.ts'
import type { Place } from '../claude/place.ts'
import { VERSION } from '../index/format.ts'
import { projectIndexFolder, sourcesFile, userIndexFolder } from '../state/files.ts'

/** A set of indexes: one project's, or with no project the user-wide one. */
export interface Target {
  folder: string
  project?: string
}

export interface SourcesRecord {
  project?: string
  builtAt: number
  entries: number
  /** What the indexes depend on besides files. */
  setting: string
  /** Every path that was looked at, and the files that were written. */
  stamps: Stamped[]
}

export const projectTarget = (place: Place): Target => ({ folder: projectIndexFolder(place), project: place.project })
export const userTarget = (place: Place): Target => ({ folder: userIndexFolder(place) })

export function settingOf(place: Place, { project }: Target): string {
  return JSON.stringify([
    PRODUCT_VERSION,
    VERSION,
    place.config,
    place.local,
    project,
    project && gitRootOf(project),
    serversInHostState(place, project),
  ])
}

export function readSources(folder: string): SourcesRecord | undefined {
  try {
    const record: SourcesRecord = JSON.parse(readFileSync(sourcesFile(folder), 'utf8'))
    return Array.isArray(record.stamps) ? record : undefined
  } catch {
    return undefined
  }
}

/** The record of a target's last build, if nothing has changed since. */
export function freshSources(place: Place, target: Target): SourcesRecord | undefined {
  const record = readSources(target.folder)
  const isFresh = record?.setting === settingOf(place, target) && stampsHold(record.stamps)
  return isFresh ? record : undefined
}
