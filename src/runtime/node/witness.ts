import { closeSync, openSync, readSync } from 'node:fs'
import { MEGABYTE, type Stamped, stampOf, timeOf } from '../../base/files.ts'
import { statOf } from '../../base/read.ts'
import { type Fields, fieldsOf, parseFields, textOf } from '../../base/values.ts'
import type { HookEvent } from '../../claude/payloads.ts'
import type { Place } from '../../claude/place.ts'
import { isAboutEntries, policyOf } from '../../claude/policy.ts'
import { type Launch, launchOf, PS_TIMEOUT_MS, wordsOfCommandLine } from '../../claude/roster/launch.ts'
import { type Roster, refusalsIn } from '../../claude/roster/roster.ts'
import { LISTING_TYPES, statementIn } from '../../claude/roster/statement.ts'
import { eachLine } from '../../claude/transcripts/lines.ts'
import { censusFile, launchFile, projectFolder, sessionFile } from '../../state/files.ts'
import type { Platform } from '../platform.ts'
import { isPause, learn, readCensus, type Witness } from '../witness.ts'
import { replaceCacheFile } from './replace.ts'

/**
 * The scripts hear from the host through the listings in the transcript, which it writes after the first prompt's
 * hooks. Until then they go by its command line, and by the last session that was launched in the same way.
 */

/** A longer transcript is read only at a pause. */
const LONGEST_READ_IN_A_TURN = MEGABYTE
const LONGEST_COMMAND_LINE = 128 * 1024

interface Heard {
  roster?: Roster
  /** How much of the transcript was read, and the stamp of the census that it was compared with. */
  bytes?: number
  census?: string
}

export const transcriptWitness: Witness = {
  async roster(event, platform, place) {
    const { transcript, session, name } = event
    const heard: Heard = parseFields(await platform.readText(sessionFile(place, session)))
    // A session that is resumed may have other flags.
    if (heard.roster && !isPause(event) && name !== 'SessionStart') return heard.roster
    const bytes = (transcript && statOf(transcript)?.size) || 0
    const isWorthReading = bytes > 0 && (isPause(event) || bytes < LONGEST_READ_IN_A_TURN)
    const roster = isWorthReading ? await readOn(heard, bytes, event, platform, place) : heard.roster
    return roster ?? guess(event, platform, place)
  },
}

async function readOn(
  heard: Heard,
  bytes: number,
  event: HookEvent,
  platform: Platform,
  place: Place,
): Promise<Roster | undefined> {
  const { transcript = '', session, name, agent, agentType } = event
  const census = stampOf(statOf(censusFile(projectFolder(place))))
  const keep = async (roster: Roster | undefined): Promise<Roster | undefined> => {
    await save(sessionFile(place, session), JSON.stringify({ roster, bytes, census }))
    return roster
  }
  const isSame = heard.roster?.loaded && heard.census === census && name !== 'SessionStart'
  if (isSame && listingsIn(transcript, heard.bytes).records.length === 0) return keep(heard.roster)

  const { records, isAnswered } = listingsIn(transcript)
  // At a pause the model has answered, though that record may not be written yet.
  if (!isAnswered && !(isPause(event) && records.length > 0)) return undefined
  const launch = await launchOfHost(platform, isPause(event))
  // With neither listing, this is an agent that has neither tool, or a host whose records we cannot read.
  if (records.length === 0 && !(agentType && !agent)) return keep({ deny: launch?.deny })

  const counted = await readCensus(platform, place)
  const learned = (some: Fields[]): Promise<Roster> => learn(statementIn(some), counted, { platform, place, save })
  // Later listings hold what one session came across, such as the skills of a subfolder.
  const first = LISTING_TYPES.flatMap((type) =>
    records.filter((one) => fieldsOf(one.attachment).type === type).slice(0, 1),
  )
  const atLaunch = heard.census || !counted.isOwn ? undefined : await learned(first)
  if (launch && atLaunch && name !== 'SessionStart') {
    const { refused, stamps } = refusalsIn(atLaunch, counted.census)
    const listedAt = Date.parse(textOf(first[0]?.timestamp) ?? '')
    const isOutdated = stamps.some(([, stamp]) => timeOf(stamp) > listedAt)
    const remembered = JSON.stringify({ refused, stamps, guests: atLaunch.guests })
    if (!isOutdated) await save(launchFile(place, launch.key), remembered)
  }
  const roster = atLaunch && first.length === records.length ? atLaunch : await learned(records)
  return keep({ ...roster, deny: [...(roster.deny ?? []), ...(launch?.deny ?? [])] })
}

/** `isAnswered` tells that the model has had a request, and with it every listing that it will get at first. */
function listingsIn(transcript: string, from = 0): { records: Fields[]; isAnswered: boolean } {
  const records: Fields[] = []
  let isAnswered = false
  const take = (line = ''): void => {
    isAnswered ||= line.includes('"type":"assistant"')
    const record = LISTING_TYPES.some((type) => line.includes(`"type":"${type}"`)) ? parseFields(line) : {}
    if (!record.isSidechain && LISTING_TYPES.includes(textOf(fieldsOf(record.attachment).type) ?? ''))
      records.push(record)
  }
  eachLine(transcript, take, from)
  return { records, isAnswered }
}

async function guess({ transcript, agentType }: HookEvent, platform: Platform, place: Place): Promise<Roster> {
  const lacks = agentType ? (await readCensus(platform, place)).census.lacks : undefined
  if (!transcript) return { lacks }
  const { key, deny, isNarrowed } = (await launchOfHost(platform, false)) ?? launchOf([])
  const { refused, stamps, guests }: Roster & { stamps?: Stamped[] } = parseFields(
    await platform.readText(launchFile(place, key)),
  )
  const holds = stamps?.every(([path, stamp]) => stampOf(statOf(path)) === stamp)
  if (holds) return { refused, guests, deny, lacks }
  return isNarrowed ? { loaded: [] } : { deny, lacks }
}

async function launchOfHost(platform: Platform, isPaused: boolean): Promise<Launch | undefined> {
  const words = await commandLineOfHost(isPaused)
  const launch = words && launchOf(words)
  if (!launch?.settings) return launch
  const settings = launch.settings.trimStart().startsWith('{')
    ? launch.settings
    : await platform.readText(launch.settings)
  return { ...launch, deny: launch.deny.concat(policyOf([parseFields(settings)]).deny.filter(isAboutEntries)) }
}

/** Linux shows a process's command line as a file. Elsewhere it takes `ps`, for which only a pause has time. */
async function commandLineOfHost(isPaused: boolean): Promise<string[] | undefined> {
  // An older host does not give its id. It is the parent of the shell that started us.
  const { CLAUDE_PID } = process.env
  if (process.platform === 'linux') {
    const host = CLAUDE_PID ?? systemText(`/proc/${process.ppid}/stat`)?.split(') ').at(-1)?.split(' ')[1]
    return systemText(`/proc/${host}/cmdline`)?.split('\0')
  }
  if (!isPaused || process.platform === 'win32') return undefined
  const { spawnSync } = await import('node:child_process')
  const ps = (field: string, id: string): string =>
    spawnSync('/bin/ps', ['-ww', '-o', `${field}=`, '-p', id], {
      encoding: 'utf8',
      timeout: PS_TIMEOUT_MS,
    }).stdout?.trim() ?? ''
  const line = ps('args', CLAUDE_PID ?? ps('ppid', String(process.ppid)))
  return line ? wordsOfCommandLine(line) : undefined
}

/** The files under /proc give their size as 0, so they are read without asking for it. */
function systemText(path: string): string | undefined {
  try {
    const descriptor = openSync(path, 'r')
    const bytes = Buffer.allocUnsafeSlow(LONGEST_COMMAND_LINE)
    const length = readSync(descriptor, bytes, 0, bytes.length, null)
    closeSync(descriptor)
    return new TextDecoder().decode(bytes.subarray(0, length))
  } catch {
    return undefined
  }
}

/** All that is saved here can be heard again, so a failure costs only that. */
async function save(path: string, text: string): Promise<void> {
  try {
    replaceCacheFile(path, text)
  } catch {}
}
