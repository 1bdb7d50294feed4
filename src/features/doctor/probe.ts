import { basename, dirname, join, resolve } from 'pathe'
import { UserError } from '../../base/errors.ts'
import type { Files } from '../../base/files.ts'
import { textAt, timeOf } from '../../base/files.ts'
import { jsonText } from '../../base/values.ts'
import type { Disk } from '../../claude/discovery/disk.ts'
import { discoverMachine, settingsLayers } from '../../claude/discovery/machine.ts'
import { manifestFile } from '../../claude/discovery/plugin.ts'
import { isTrustedProject } from '../../claude/host-state.ts'
import type { Place } from '../../claude/place.ts'
import { type HostAnswer, parseAnswer } from '../../claude/probe/answer.ts'
import { askHost, findHost, LARGEST_ANSWER, RECORD_COMMAND, validatePlugin } from '../../claude/probe/ask.ts'
import { differenceOf, listingFactsOf } from '../../claude/probe/difference.ts'
import type { HostFacts } from '../../claude/probe/record.ts'
import { hostFactsFile } from '../../state/files.ts'
import { diskAt } from '../../workspace/sources.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { type Refusals, refusalsOf } from './refusals.ts'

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

/** What the host says of this machine. */
export interface Testimony extends Refusals {
  /** Missing where it gave no answer. */
  report?: ProbeReport
  isManaged: boolean
}

export const NO_TESTIMONY: Testimony = { findings: [], causes: new Map(), loadedPlugins: [], isManaged: false }

/** For plain `doctor`, which does without a host that is missing or does not answer, and writes nothing. */
export async function consult(caller: Caller): Promise<Testimony> {
  const binary = await caller.system.look((files) => findHost(files, caller.place, caller.env))
  if (!binary) return NO_TESTIMONY
  try {
    return (await hear(caller, { binary })).testimony
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const fix = 'Until it answers, doctor sees only what the files show.'
    return {
      ...NO_TESTIMONY,
      findings: [{ rule: 'host-silent', severity: 'note', path: binary, message: error.message, fix }],
    }
  }
}

/** Asks the host, or reads its saved answer, and keeps its built-in skills and the size of its listing. */
export async function probe(caller: Caller, recordFile: string | undefined): Promise<Testimony> {
  const { place, env, system, progress } = caller
  const binary = recordFile === undefined ? await system.look((files) => findHost(files, place, env)) : undefined
  if (!binary && recordFile === undefined)
    throw new UserError(
      'There is no `claude` on PATH, so Claude Code cannot be asked. Put it on PATH, or run ' +
        `\`${RECORD_COMMAND}\` where it is and pass that file with --init-record. Plain \`doctor\` needs neither.`,
    )
  if (binary) progress(`Starting a short session of ${binary}, with no model call, hooks or MCP servers…`)
  const { testimony, answer, builtins } = await hear(caller, { binary, recordFile })
  // A bare `init` record does not tell a built-in skill from one that only its session had.
  if (testimony.report?.isCurrent && answer.visible)
    await system.write(
      hostFactsFile(place),
      jsonText({ version: answer.version, builtins, listing: listingFactsOf(answer) }),
    )
  return testimony
}

async function hear(
  { place, env, system }: Caller,
  { binary, recordFile }: { binary?: string; recordFile?: string },
): Promise<{ testimony: Testimony; answer: HostAnswer; builtins: HostFacts['builtins'] }> {
  const { coversProject, inventory, whole, layers, saved } = await system.look((files) => {
    const disk = diskAt(files, place)
    const isCovered = !binary || isTrustedProject(files, place)
    const all = discoverMachine(disk, place, place.project)
    const record = recordFile === undefined ? undefined : savedAnswer(files, resolve(recordFile))
    return {
      coversProject: isCovered,
      whole: all,
      inventory: isCovered ? all : discoverMachine(disk, place, undefined),
      layers: settingsLayers(disk, place, place.project),
      saved: record && { answer: record, isCurrent: describesNow(record, recordFile ?? '', disk, place) },
    }
  })
  const host = { binary: binary ?? '', place, env, isTrusted: coversProject, run: system.run }
  const ownNames = inventory.entries.flatMap(({ id, aliases }) => [id, ...aliases])
  const answer = saved?.answer ?? (await askHost(host, ownNames))
  const { agreed, refused, unexpected, builtins } = differenceOf(inventory.entries, answer)

  // The host was not asked about the plugins that only an untrusted project enables, but it can check their files.
  const unasked = whole.plugins.filter(({ root }) => !inventory.plugins.some((one) => one.root === root))
  const hasManifest = await system.look((files) => unasked.filter(({ root }) => files.stat(manifestFile(root))))
  const faults = await Promise.all(
    hasManifest.map(({ install, name, root }) => validatePlugin(host, install?.key ?? name, root)),
  )
  const invalid = whole.entries.filter(({ install }) => faults.flat().some(({ plugin }) => plugin === install?.key))
  const refusals = refusalsOf({
    answer: { ...answer, pluginErrors: [...answer.pluginErrors, ...faults.flat()] },
    missing: [...refused, ...invalid],
    links: await system.look((files) =>
      refused
        .map(({ path }) => path)
        .filter((path) => files.realPath(path) !== join(files.realPath(dirname(path)), basename(path))),
    ),
    inventory: whole,
    layers,
    place,
  })
  const report = {
    version: answer.version,
    agreed: agreed.length,
    notRegistered: refused.map(({ id }) => id),
    unexpected,
    builtins: builtins.map(({ id }) => id),
    isCurrent: saved?.isCurrent ?? true,
    coversProject,
  }
  return { testimony: { ...refusals, report, isManaged: answer.isManaged }, answer, builtins }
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
