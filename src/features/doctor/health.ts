import { execFileSync } from 'node:child_process'
import { codeOf } from '../../base/errors.ts'
import { findProgram } from '../../base/programs.ts'
import { realPathOf } from '../../base/read.ts'
import { DAY_MS, inTimeOrder } from '../../base/time.ts'
import { textOf } from '../../base/values.ts'
import type { Place } from '../../claude/place.ts'
import { HOOK_NAMES } from '../../index/format.ts'
import { nodePlatform, openIndexFile } from '../../runtime/node/platform.ts'
import { readSettings } from '../../runtime/settings.ts'
import { readConfig } from '../../settings/file.ts'
import { indexFile, logsFolder, projectIndexFolder, userSettingsFile } from '../../state/files.ts'
import type { LogRecord, Runtime } from '../../state/log.ts'
import { freshSources, projectTarget, readSources } from '../../workspace/freshness.ts'
import { hookErrorsIn, type LoggedError, logsIn, recordsIn } from '../usage/logs.ts'
import type { Subject } from './subject.ts'

const RECENT_MS = 7 * DAY_MS
const MOST_LOGS = 200
/**
 * Codes that leave nothing to do: a first session has no index, a session can outlive its folder, and a huge paste
 * is no request for a skill. Broken settings are reported for as long as they are broken.
 */
const PASSING_ERRORS = ['index-missing', 'project-missing', 'input-too-large', 'bad-settings']

export interface Health {
  index: { state: 'missing' | 'stale' | 'damaged' | 'current'; builtAt?: number }
  /** The Node that the hook scripts would start. */
  node?: { path: string; version?: string }
  /** The latest session that our hooks saw, and which runtime answered in it. */
  lastSession?: { at: number; runtime: Runtime }
  /** Set while the user's skill-graph.json keeps every hook silent. */
  badSettings?: string
  errors: LoggedError[]
}

export async function healthOf({ place, env, sessionEnv }: Subject): Promise<Health> {
  const records = recentRecords(place)
  const start = records.findLast((record) => record.type === 'start')

  const path = findProgram('node', textOf(sessionEnv.PATH))
  return {
    index: indexHealth(place),
    // A project's settings can set PATH, so only a Node on the user's own PATH is run.
    node: path ? { path, version: path === findProgram('node', env.PATH) ? versionOf(path) : undefined } : undefined,
    lastSession: start && { at: start.at, runtime: start.runtime },
    badSettings: await settingsFault(place),
    errors: hookErrorsIn(records).filter(({ code }) => !PASSING_ERRORS.includes(code)),
  }
}

/** The hooks' own reader decides; the full one words the cause. */
async function settingsFault(place: Place): Promise<string | undefined> {
  const code = await readSettings(nodePlatform, place).then(() => undefined, codeOf)
  return code === 'bad-settings' ? readConfig(userSettingsFile(place)).problems[0]?.message : undefined
}

function indexHealth(place: Place): Health['index'] {
  const folder = projectIndexFolder(place)
  const sources = readSources(folder)
  if (!sources) return { state: 'missing' }
  const { builtAt } = sources
  try {
    if (!HOOK_NAMES.every((hook) => openIndexFile(indexFile(folder, hook)))) return { state: 'damaged', builtAt }
  } catch {
    return { state: 'damaged', builtAt }
  }
  return { state: freshSources(place, projectTarget(place)) ? 'current' : 'stale', builtAt }
}

/** Oldest first. */
function recentRecords(place: Place): LogRecord[] {
  const since = Date.now() - RECENT_MS
  const records = logsIn(logsFolder(place))
    .filter(({ mtimeMs }) => mtimeMs > since)
    .slice(0, MOST_LOGS)
    .flatMap(({ path }) => recordsIn(path))
  return inTimeOrder(records.filter(({ at }) => at > since))
}

function versionOf(node: string): string | undefined {
  if (realPathOf(node) === realPathOf(process.execPath)) return process.version
  try {
    return execFileSync(node, ['--version'], { encoding: 'utf8', timeout: 5000, stdio: 'pipe' }).trim()
  } catch {
    return undefined
  }
}
