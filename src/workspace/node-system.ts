import { accessSync, constants, rmSync, statfsSync } from 'node:fs'
import { withLock } from '../base/lock.ts'
import { runProgram } from '../base/programs.ts'
import { nodeFiles } from '../base/read.ts'
import { writeFile } from '../base/write.ts'
import type { Place } from '../claude/place.ts'
import { nodePlatform } from '../runtime/node/platform.ts'
import { type Refreshed, type RefreshOptions, refreshForSessions } from './refresh.ts'
import { wordTables } from './word-tables.ts'
import type { System } from './workspace.ts'

export const nodeSystem: System = {
  look: async (work) => work(nodeFiles),
  write: async (path, data, options = { durable: false }) => writeFile(path, data, options),
  remove: async (path) => rmSync(path, { recursive: true, force: true }),
  withLock,
  wordTables: async () => wordTables(),
  platform: nodePlatform,
  run: runProgram,
  roomIn(folder) {
    const { blocks, bavail, bsize } = statfsSync(folder)
    return { isWritable: isWritable(folder), freeBytes: blocks ? bavail * bsize : Number.POSITIVE_INFINITY }
  },
}

export function refresh(place: Place, options?: RefreshOptions): Promise<Refreshed> {
  return refreshForSessions(nodeSystem, place, options)
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}
