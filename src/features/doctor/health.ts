import type { Files } from '../../base/files.ts'
import { MEGABYTE } from '../../base/files.ts'
import { findProgram, isTooOld, OLDEST_NODE } from '../../base/run.ts'
import { shellWord } from '../../base/terminal.ts'
import { plural } from '../../base/text.ts'
import { DAY_MS, inTimeOrder } from '../../base/time.ts'
import { textOf } from '../../base/values.ts'
import type { Place } from '../../claude/place.ts'
import { userHostSettingsFile } from '../../claude/policy.ts'
import { HOOK_NAMES } from '../../index/format.ts'
import { readSettings } from '../../runtime/settings.ts'
import { SettingsError } from '../../settings/reader.ts'
import { indexesFolder, indexFile, logsFolder, userSettingsFile } from '../../state/files.ts'
import type { LogRecord, Runtime } from '../../state/log.ts'
import { isProjectFresh, projectTarget, readSources } from '../../workspace/freshness.ts'
import type { System } from '../../workspace/workspace.ts'
import { hookErrorsIn, type LoggedError, logsIn, recordsIn } from '../usage/logs.ts'
import { OUR_PLUGIN } from './hooks.ts'
import type { Finding } from './rules.ts'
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
  /** Set where this very report is made by the in-process module, which needs no Node. */
  isInModule?: boolean
  /** In the state folder. */
  room?: ReturnType<System['roomIn']>
  /** The latest session that our hooks saw, and which runtime answered in it. */
  lastSession?: { at: number; runtime: Runtime }
  /** Set while a skill-graph.json that cannot be read keeps the hooks silent. */
  badSettings?: string
  badSettingsFile?: string
  errors: LoggedError[]
}

export async function healthOf({ place, env, sessionEnv }: Subject, system: System): Promise<Health> {
  const { records, path, ownPath, hasState } = await system.look((files) => ({
    records: recentRecords(files, place),
    path: findProgram(files, 'node', textOf(sessionEnv.PATH)),
    ownPath: findProgram(files, 'node', env.PATH),
    hasState: files.stat(place.state) !== undefined,
  }))
  const start = records.findLast((record) => record.type === 'start')

  const settings = await readSettings(system.platform, place).catch((error: unknown) => error)
  const fault = settings instanceof SettingsError ? settings : undefined
  return {
    index: await indexHealth(place, system),
    // A project's settings can set PATH, so only a Node on the user's own PATH is run.
    node: path ? { path, version: path === ownPath ? await versionOf(path, system) : undefined } : undefined,
    isInModule: system.platform.runtime === 'module' || undefined,
    room: hasState ? system.roomIn(place.state) : undefined,
    lastSession: start && { at: start.at, runtime: start.runtime },
    badSettings: fault?.message,
    badSettingsFile: fault?.path,
    errors: hookErrorsIn(records).filter(({ code }) => !PASSING_ERRORS.includes(code)),
  }
}

async function indexHealth(place: Place, system: System, unopened?: string): Promise<Health['index']> {
  const { look, platform } = system
  const sources = await look((files) => readSources(files, projectTarget(place)))
  if (!sources) return { state: 'missing' }
  const { builtAt, indexes: folder } = sources
  if (folder === unopened) return { state: 'damaged', builtAt }
  const opened = await Promise.all(
    HOOK_NAMES.map((hook) => platform.openIndex(indexFile(folder, hook)).catch(() => undefined)),
  )
  // A refresh may have replaced the set meanwhile.
  if (!opened.every(Boolean)) return indexHealth(place, system, folder)
  return { state: (await look((files) => isProjectFresh(files, place))) ? 'current' : 'stale', builtAt }
}

/** Oldest first. */
function recentRecords(files: Files, place: Place): LogRecord[] {
  const since = Date.now() - RECENT_MS
  const records = logsIn(files, logsFolder(place))
    .filter(({ mtimeMs }) => mtimeMs > since)
    .slice(0, MOST_LOGS)
    .flatMap(({ path }) => recordsIn(files, path))
  return inTimeOrder(records.filter(({ at }) => at > since))
}

async function versionOf(node: string, { run }: System): Promise<string | undefined> {
  // Extra certificates triple Node's start.
  const { exitCode, stdout } = await run([node, '--version'], {
    env: { NODE_EXTRA_CA_CERTS: undefined },
    timeoutMs: 5000,
  })
  return exitCode === 0 ? stdout.trim() : undefined
}

/** A disk with less room than this cannot hold the indexes of even a small library. */
const LEAST_ROOM = MEGABYTE

export function healthFindings(
  { index, node, isInModule, room, lastSession, badSettings, badSettingsFile, errors }: Health,
  subject: Subject,
): Finding[] {
  const { place, command, layers, settings, compiled } = subject
  const findings: Finding[] = []
  const add = (rule: string, severity: Finding['severity'], path: string, message: string, fix: string): void => {
    findings.push({ rule, severity, path, message, fix })
  }
  const rebuild = `Run \`${command('refresh', '--force')}\`.`

  if (!node || isTooOld(node.version ?? '')) {
    const message = node ? `The first Node on PATH is ${node.version}.` : 'There is no `node` on PATH.'
    const fix = `Put Node ${OLDEST_NODE} or later on the PATH that Claude Code starts with.`
    const path = node?.path ?? userHostSettingsFile(place)
    if (lastSession?.runtime !== 'module' && !isInModule) add('node-missing', 'error', path, message, fix)
  }
  if (badSettingsFile) {
    const where = badSettingsFile === userSettingsFile(place) ? 'any project' : 'this project'
    const message = `${badSettings} It may hold mutes, so until then no hook suggests anything in ${where}.`
    add('bad-settings', 'error', badSettingsFile, message, 'Correct the file, or delete it for the defaults.')
  }
  const switchedOff = layers.findLast((layer) => settings.disableAllHooks && layer.settings.disableAllHooks)
  if (switchedOff)
    add(
      'hooks-disabled',
      'warning',
      switchedOff.path,
      'Nothing can be suggested.',
      switchedOff.isManaged ? 'Only your administrator can change this.' : 'Take out `disableAllHooks`.',
    )
  if (room?.isWritable === false) {
    const fix = `Run \`chmod -R u+rwX ${shellWord(place.state)}\`, or set SKILL_GRAPH_HOME to another folder.`
    add('state-unwritable', 'error', place.state, 'Indexes and logs cannot be saved.', fix)
  }
  if (room && room.freeBytes < LEAST_ROOM)
    add(
      'state-unwritable',
      'error',
      place.state,
      'Its disk is full.',
      'Make room, or set SKILL_GRAPH_HOME to another folder.',
    )
  if (index.state === 'damaged')
    add('index-damaged', 'warning', indexesFolder(place), 'Its hook stays silent until it is rebuilt.', rebuild)
  for (const { hook, code, sessions, lastAt } of errors) {
    const isAboutIndex = code.startsWith('index-')
    if (isAboutIndex && (index.builtAt ?? 0) > lastAt) continue
    const message = `${hook} failed with ${code} in ${plural(sessions, 'session')} of the last week.`
    add('hook-errors', 'warning', logsFolder(place), message, isAboutIndex ? rebuild : adviceOn(code))
  }
  if (!lastSession && !compiled.inventory.plugins.some(({ name }) => name === OUR_PLUGIN)) {
    const fix = `Run \`claude plugin install ${OUR_PLUGIN}\` after adding its marketplace, as the README shows.`
    add('not-installed', 'note', userHostSettingsFile(place), 'Its commands work, but no hook suggests anything.', fix)
  }
  return findings
}

function adviceOn(code: string): string {
  return code === 'bad-input'
    ? "It could not read what Claude Code sent. Update skill-graph; if that does not help, report Claude Code's version."
    : "Check the state folder's permissions and free space, then report the code."
}
