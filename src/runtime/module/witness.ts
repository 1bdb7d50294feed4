import { type Fields, fieldsOf, listOf, textOf } from '../../base/values.ts'
import { parseListing } from '../../claude/listing/format.ts'
import type { Place } from '../../claude/place.ts'
import { launchOf, PS_TIMEOUT_MS, wordsOfCommandLine } from '../../claude/roster/launch.ts'
import type { Roster } from '../../claude/roster/roster.ts'
import type { Statement } from '../../claude/roster/statement.ts'
import type { Platform } from '../platform.ts'
import { readSettings } from '../settings.ts'
import { isPause, learn, readCensus, type Save, type Witness } from '../witness.ts'
import type { Engine } from './engine.ts'
import { replaceFile } from './writes.ts'

/** The module asks the host itself what the session has. */

let kept: Roster | undefined
/** The lines of the agent listings so far. They alone show the agents that a deny rule hides, and each one's tools. */
let agentLines: Statement['agents'] | undefined
let commandLine: Promise<string | undefined> | undefined
/** Asking about a skill takes the host 3 ms, so it is left out where no rule denies any. */
let mayDenySkills = true
let revision: { context: string; reworded(roster: Roster): string | undefined } | undefined

export function hostWitness($: Engine): Witness {
  return {
    async roster(event, platform, place) {
      if (event.name === 'SessionEnd') return {}
      if (kept && !isPause(event) && event.name !== 'SessionStart') return kept
      const { roster, isSettled } = await hear($, platform, place)
      // At session start the host may still be loading.
      kept = isSettled && event.name !== 'SessionStart' ? roster : undefined
      return roster
    },
    async permits({ kind, id, access }) {
      if (kind === 'agent' || access !== 'model' || !mayDenySkills) return true
      const answer = await $.tool.check({ tool: 'Skill', input: { skill: id } }).catch(() => undefined)
      return answer?.decision !== 'deny'
    },
    revise(context, reworded) {
      revision = { context, reworded }
    },
  }
}

/** Hears the host while the user is still typing, so that the indexes can be ready for the first prompt. */
export async function hearEarly($: Engine, platform: Platform, place: Place): Promise<void> {
  if ((await readSettings(platform, place)).runtime !== 'scripts') await hear($, platform, place)
}

/** Has the next event ask the host again. */
export function forgetRoster(): void {
  kept = undefined
  mayDenySkills = true
}

export function noteAgentListing({ text, agentId }: Fields): void {
  const listing = textOf(text) ?? ''
  const items = parseListing('agent', listing)?.items
  const isWhole = items && listing.startsWith('Available agent types')
  if (agentId || !(isWhole || agentLines)) return
  agentLines = new Map([...((!isWhole && agentLines) || []), ...(items ?? []).map((item) => [item.id, item] as const)])
  forgetRoster()
}

/** What session start's hooks give the model, less what the host turns out not to have. Null where that leaves nothing. */
export async function revised($: Engine, platform: Platform, place: Place, text: string): Promise<string | null> {
  const pending = revision
  if (!pending || !text.includes(pending.context)) return text
  const { roster } = await hear($, platform, place)
  const rest = text.replace(pending.context, () => pending.reworded(roster) ?? '')
  return /^\w+ hook additional context:\s*$/.test(rest) ? null : rest
}

/** At the very start the host cannot be asked yet, and the disk's word stands. */
async function hear($: Engine, platform: Platform, place: Place): Promise<{ roster: Roster; isSettled: boolean }> {
  const [said, counted] = await Promise.all([ask($).catch(() => undefined), readCensus(platform, place)])
  if (!said) return { roster: { lacks: counted.census.lacks }, isSettled: false }
  // All that is saved here can be heard again, so a failure costs only that.
  const save: Save = (path, text) => replaceFile($, path, text).catch(() => undefined)
  const roster = await learn(said.statement, counted, { platform, place, save })
  return { roster: { ...roster, deny: [...(roster.deny ?? []), ...said.deny] }, isSettled: counted.isOwn }
}

async function ask($: Engine): Promise<{ statement: Statement; deny: string[] }> {
  commandLine ??= commandLineOfHost($)
  const [commands, tools, { context }, permissions, { version }, line] = await Promise.all([
    $.command.list(),
    $.tool.list(),
    $.session.usage({ breakdown: 'summary' }),
    $.settings.read({ key: 'permissions' }),
    $.session.version(),
    commandLine,
  ])
  const has = (tool: string): boolean => tools.some(({ name }) => name === tool)
  const descriptions = new Map(commands.map(({ name, description }) => [name, description]))
  const skills = (has('Skill') && context.breakdown.skills?.skillFrontmatter) || []
  const own = has('Agent') ? context.breakdown.agents.map(({ agentType }) => agentType) : []
  const agents: Statement['agents'] = agentLines ?? new Map(own.map((name) => [name, {}]))
  // The host's own commands and those of MCP servers are not ours to suggest.
  const isOwn = (source: string): boolean => source === 'user' || source === 'plugin'
  const statement: Statement = {
    version,
    skills: new Map(skills.map(({ name }) => [name, descriptions.get(name) ?? ''])),
    agents: has('Agent') ? agents : new Map(),
    typeable: new Map(commands.map(({ name, description, source }) => [name, isOwn(source) ? description : ''])),
    builtins: skills.filter(({ source }) => source === 'built-in').map(({ name }) => name),
    builtinAgents: [...agents.keys()].filter((name) => !own.includes(name)),
  }
  const deny = listOf(fieldsOf(permissions).deny)
  mayDenySkills = !line || line.includes('--disallowed') || deny.some((rule) => rule.startsWith('Skill'))
  // The line may hold a prompt that reads like flags, so it counts only where the host cannot be asked.
  const deniedAgents = launchOf(wordsOfCommandLine(line ?? '')).deny.filter((rule) => /^(?:Agent|Task)\(/.test(rule))
  return { statement, deny: [...deny, ...deniedAgents] }
}

/** The host's settings leave out the deny rules of its command line. Nothing where there is no `ps`, as on Windows. */
async function commandLineOfHost($: Engine): Promise<string | undefined> {
  const ran = await $.process
    .run(['/bin/sh', '-c', 'exec /bin/ps -ww -o args= -p $PPID'], { timeoutMs: PS_TIMEOUT_MS })
    .catch(() => undefined)
  return ran?.exitCode === 0 ? ran.stdout : undefined
}
