import { accessSync, constants, statfsSync } from 'node:fs'
import { MEGABYTE, statOf } from '../../base/read.ts'
import { shellWord } from '../../base/terminal.ts'
import { plural } from '../../base/text.ts'
import { userHostSettingsFile } from '../../claude/policy.ts'
import { logsFolder, projectIndexFolder, userSettingsFile } from '../../state/files.ts'
import type { Health } from './health.ts'
import { OUR_PLUGIN } from './hooks.ts'
import type { Finding } from './rules.ts'
import type { Subject } from './subject.ts'

const OLDEST_NODE = 20
/** Less than the indexes of a small library take. */
const LEAST_ROOM = MEGABYTE

export function healthFindings({ index, node, lastSession, badSettings, errors }: Health, subject: Subject): Finding[] {
  const { place, command, layers, settings, compiled } = subject
  const findings: Finding[] = []
  const add = (rule: string, severity: Finding['severity'], path: string, message: string, fix: string): void => {
    findings.push({ rule, severity, path, message, fix })
  }
  const rebuild = `Run \`${command('refresh', '--force')}\`.`

  if (!node || Number(node.version?.match(/\d+/)?.[0]) < OLDEST_NODE) {
    const message = node ? `The first Node on PATH is ${node.version}.` : 'There is no `node` on PATH.'
    const fix = `Put Node ${OLDEST_NODE} or later on the PATH that Claude Code starts with.`
    add('node-missing', 'error', node?.path ?? userHostSettingsFile(place), message, fix)
  }
  if (badSettings) {
    const message = `${badSettings} Your mutes are kept there, so until then no hook suggests anything, in any project.`
    add('bad-settings', 'error', userSettingsFile(place), message, 'Correct the file, or delete it for the defaults.')
  }
  const switchedOff = layers.findLast((layer) => settings.disableAllHooks && layer.settings.disableAllHooks)
  if (switchedOff)
    add('hooks-disabled', 'warning', switchedOff.path, 'Nothing can be suggested.', 'Take out `disableAllHooks`.')
  if (!isWritable(place.state)) {
    const fix = `Run \`chmod -R u+rwX ${shellWord(place.state)}\`, or set SKILL_GRAPH_HOME to another folder.`
    add('state-unwritable', 'error', place.state, 'Indexes and logs cannot be saved.', fix)
  }
  if (freeBytes(place.state) < LEAST_ROOM)
    add(
      'state-unwritable',
      'error',
      place.state,
      'Its disk is full.',
      'Make room, or set SKILL_GRAPH_HOME to another folder.',
    )
  if (index.state === 'damaged')
    add('index-damaged', 'warning', projectIndexFolder(place), 'Its hook stays silent until it is rebuilt.', rebuild)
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

function isWritable(folder: string): boolean {
  try {
    if (statOf(folder)) accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}

function freeBytes(folder: string): number {
  const disk = statOf(folder) && statfsSync(folder)
  return disk?.blocks ? disk.bavail * disk.bsize : Number.POSITIVE_INFINITY
}
