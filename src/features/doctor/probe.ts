import { resolve } from 'pathe'
import { unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import type { Files } from '../../base/files.ts'
import { textAt, timeOf } from '../../base/files.ts'
import { jsonText } from '../../base/values.ts'
import { type Disk, openDisk } from '../../claude/discovery/disk.ts'
import { isUserInvocable } from '../../claude/discovery/entries.ts'
import { discoverMachine } from '../../claude/discovery/machine.ts'
import { isTrustedProject } from '../../claude/host-state.ts'
import type { Place } from '../../claude/place.ts'
import type { VisibleSkill } from '../../claude/probe/answer.ts'
import { type HostAnswer, parseAnswer } from '../../claude/probe/answer.ts'
import { askHost, findHost, LARGEST_ANSWER, RECORD_COMMAND } from '../../claude/probe/ask.ts'
import type { HostFacts } from '../../claude/probe/record.ts'
import { readHostFacts } from '../../claude/probe/record.ts'
import type { Entry } from '../../entry/entry.ts'
import { hostFactsFile } from '../../state/files.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { type Finding, withFix } from './rules.ts'

export interface ProbeReport {
  version: string
  /** How many of the entries that we list the host has too. */
  agreed: number
  /** Ids that we list and the host does not. */
  notRegistered: string[]
  /** Ids that the host has and we did not find on disk. */
  unexpected: string[]
  builtins: string[]
  /** False for a saved record of another project, or one older than the files: it is compared, and not kept. */
  isCurrent: boolean
  /** False where the user has not trusted the project, so that the host was asked only about what all projects share. */
  coversProject: boolean
}

/** Asks the host, or reads its saved answer, and keeps what that reveals for the next index. */
export async function probe(
  { place, env, system, progress }: Caller,
  recordFile: string | undefined,
): Promise<{ report: ProbeReport; findings: Finding[] }> {
  // The files are stamped before the host runs, so that the answer about one that changes meanwhile is not kept.
  const { stamps, coversProject, inventory, binary } = await system.look((files) => {
    const disk = openDisk(files)
    const isCovered = recordFile !== undefined || isTrustedProject(files, place)
    return {
      stamps: disk.stamps,
      coversProject: isCovered,
      inventory: discoverMachine(disk, place, isCovered ? place.project : undefined),
      binary: recordFile === undefined ? findHost(files, place, env) : undefined,
    }
  })
  if (binary) progress(`Starting a short session of ${binary}, with no model call, hooks or MCP servers…`)
  const ownNames = inventory.entries.flatMap(({ id, aliases }) => [id, ...aliases])
  const answer = binary
    ? await askHost({ binary, place, env, isTrusted: coversProject, run: system.run }, ownNames)
    : await system.look((files) => savedAnswer(files, resolve(recordFile ?? '')))

  const difference = differenceOf(inventory.entries, answer)
  const { isCurrent, hasListing } = await system.look((files) => {
    const disk = { ...openDisk(files), stamps }
    return {
      isCurrent: recordFile === undefined || describesNow(answer, recordFile, disk, place),
      hasListing: Boolean(readHostFacts(disk, place)?.listing),
    }
  })
  if (isCurrent) {
    const facts = { version: answer.version, builtins: difference.builtins, listing: listingFactsOf(answer) }
    // A bare `init` record knows less than an earlier probe did.
    if (answer.visible || !hasListing) await system.write(hostFactsFile(place), jsonText(facts))
  }

  const { agreed, refused, unexpected, builtins } = difference
  return {
    report: {
      version: answer.version,
      agreed: agreed.length,
      notRegistered: refused.map(({ id }) => id),
      unexpected,
      builtins: builtins.map(({ id }) => id),
      isCurrent,
      coversProject,
    },
    findings: refused.map((entry) =>
      withFix({
        rule: 'not-registered',
        severity: 'error',
        path: entry.path,
        message: `Claude Code was asked, and has no ${entry.kind} called ${entry.id}.`,
      }),
    ),
  }
}

function savedAnswer(files: Files, path: string): HostAnswer {
  const text = textAt(files, path, LARGEST_ANSWER)
  const answer = text && parseAnswer(text)
  if (answer) return answer
  const cause = text === undefined ? 'does not exist' : 'holds no `init` record of Claude Code as UTF-8 JSON'
  throw new UserError(`${path} ${cause}. Save one with \`${RECORD_COMMAND}\`.`)
}

function describesNow({ project }: HostAnswer, recordFile: string, disk: Disk, place: Place): boolean {
  const savedAt = disk.files.stat(recordFile)?.mtimeMs ?? 0
  const isOlder = [...disk.stamps.values()].some((stamp) => timeOf(stamp) > savedAt)
  return !isOlder && disk.files.realPath(project ?? place.project) === disk.files.realPath(place.project)
}

/** The host's answer set against the entries that discovery expects it to have. */
export interface HostDifference {
  agreed: Entry[]
  refused: Entry[]
  builtins: HostFacts['builtins']
  /** Registered from somewhere that discovery does not look, such as managed settings. */
  unexpected: string[]
}

function differenceOf(entries: Entry[], answer: HostAnswer): HostDifference {
  const { skills, visible, descriptions } = answer
  const namesOf = ({ name, plugin }: VisibleSkill): string[] => [name, `${plugin}:${name}`]
  const registered = new Set([...answer.typeable, ...(visible ?? []).filter((one) => !one.isBuiltin).flatMap(namesOf)])
  const isRegistered = ({ kind, id, aliases }: Entry): boolean =>
    kind === 'agent' ? answer.agents.includes(id) : [id, ...aliases].some((name) => registered.has(name))
  // The answer says nothing of what is switched off, and an `init` record nothing of what only the model can start.
  const isExpected = ({ kind, access, listed, reading }: Entry): boolean =>
    access !== 'none' && (kind === 'agent' || isUserInvocable(reading.fields) || (listed && visible !== undefined))

  const known = new Set(entries.filter(({ kind }) => kind !== 'agent').flatMap(({ id, aliases }) => [id, ...aliases]))
  const unknown = (visible ?? []).filter((skill) => !namesOf(skill).some((name) => known.has(name)))
  const listedBuiltins = unknown.filter(({ isBuiltin }) => isBuiltin).map(({ name }) => name)
  const strangers = unknown.filter(({ isBuiltin }) => !isBuiltin)
  const strangerNames = strangers.map(({ name, plugin }) =>
    plugin && !name.includes(':') ? `${plugin}:${name}` : name,
  )
  const others = skills.filter((name) => !known.has(name) && !strangerNames.includes(name))
  return {
    agreed: entries.filter(isRegistered),
    refused: entries.filter((entry) => isExpected(entry) && !isRegistered(entry)),
    builtins: unique([...listedBuiltins, ...others.filter((name) => !name.includes(':'))]).map((id) => ({
      id,
      description: descriptions.get(id) ?? '',
      listed: listedBuiltins.includes(id),
    })),
    unexpected: unique([...strangerNames, ...others.filter((name) => name.includes(':'))]),
  }
}

/** The host counts a line's tokens as its length over a ratio that depends on the model, which this recovers. */
function listingFactsOf({ visible, descriptions, contextWindow }: HostAnswer): HostFacts['listing'] {
  const builtins = (visible ?? []).filter(({ isBuiltin }) => isBuiltin)
  const ratios = builtins
    .flatMap(({ name, tokens }) =>
      descriptions.get(name) ? [`- ${name}: ${descriptions.get(name)}`.length / tokens] : [],
    )
    .sort((a, b) => a - b)
  const charactersPerToken = Math.round(ratios[Math.floor(ratios.length / 2)] ?? 0)
  if (!contextWindow || !charactersPerToken || !Number.isFinite(charactersPerToken)) return undefined
  const labels = builtins.map(({ name }) => `- ${name}: `)
  return {
    contextWindow,
    charactersPerToken,
    builtinNames: labels.join('\n').length,
    builtinDescriptions: builtins.map(({ tokens }, at) => tokens * charactersPerToken - (labels[at]?.length ?? 0)),
  }
}
