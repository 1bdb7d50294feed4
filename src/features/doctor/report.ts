import { grouped } from '../../base/numbers.ts'
import { colors, lines, paragraphs, table } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { describeMute } from '../../settings/mutes.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { libraryOption } from '../../workspace/workspace.ts'
import type { Counts, Diagnosis } from './diagnose.ts'
import type { Health } from './health.ts'
import type { Listing } from './listing.ts'
import type { ProbeReport } from './probe.ts'
import { ago, findingsText, isCut, nameList, tidy } from './screen.ts'

const MOST_OWNERS = 5
const MOST_NAMES = 20

export interface Report extends Diagnosis {
  probe?: ProbeReport
  /** What was asked for: one rule, every detail, or a library. */
  view: { rule?: string; all?: boolean; library?: string }
}

export function reportText(report: Report, { place, command }: Caller): string {
  const { counts, findings, listing, health, mutes, probe, view } = report
  const isWhole = Boolean(view.all || view.rule)
  const found = findingsText(findings, place, isWhole) || colors.green('Nothing is wrong.')
  const showsCosts = listing.nameOnly.length > 0 || isWhole
  if (view.rule) return view.rule === 'listing-overflow' ? `${found}\n\n${costsText(listing, true)}` : found
  const again = command('doctor', ...libraryOption(view.library), '--all')
  return paragraphs(
    countsText(counts),
    probe && probeText(probe, isWhole),
    found,
    showsCosts && costsText(listing, isWhole, view.library ? undefined : command('context')),
    health && tidy(healthText(health), place),
    mutes.length > 0 && nameList('Muted:', mutes.map(describeMute), isWhole ? mutes.length : MOST_NAMES, ''),
    !isWhole && isCut(findings) && colors.dim(`See every finding with \`${again}\`, or one kind with --rule <id>.`),
  )
}

function countsText({ notLoaded, shadowed, unlisted, nameOnly, described, rivalled }: Counts): string {
  const total = notLoaded + shadowed + unlisted + nameOnly + described
  const rows: [number, string, string][] = [
    [notLoaded, 'not loaded', 'Claude Code does not know them'],
    [shadowed, 'shadowed', 'another entry has the same name and wins'],
    [unlisted, 'unlisted', 'loaded, but the model is not told of them'],
    [nameOnly, 'name only', "loaded, but Claude Code's own listing has no room for their descriptions"],
    [described, 'described', 'the model sees their names and descriptions'],
  ]
  const shown = rows.filter(([count, state]) => count > 0 || ['not loaded', 'name only', 'described'].includes(state))
  const cells = shown.map(([count, state, meaning]) => [
    String(count).padStart(String(total).length),
    state,
    count > 0 ? colors.dim(meaning) : '',
  ])
  const rivalry =
    rivalled > 0 ? `\n  Of those that load, ${rivalled} may lose to a rival that the router cannot tell from them.` : ''
  return `${colors.bold(plural(total, 'skill, command or agent', 'skills, commands and agents'))}\n${table(cells, '  ')}${rivalry}`
}

function probeText(
  { version, agreed, notRegistered, unexpected, builtins, isCurrent, coversProject }: ProbeReport,
  isWhole: boolean,
): string {
  const names = (label: string, ids: string[]): string[] =>
    ids.length > 0 ? [nameList(`${label} (${ids.length}):`, ids, isWhole ? ids.length : MOST_NAMES, '  ')] : []
  return [
    colors.bold(
      `Claude Code ${oneLine(version)} registered ${agreed} of the ${agreed + notRegistered.length} that we expected`,
    ),
    ...names('On our list, but not registered', notRegistered),
    ...names('Registered, but not found on disk', unexpected),
    ...names('Built in, or from no folder that we read', builtins),
    ...(isCurrent
      ? []
      : ['  The record is of another project, or older than your files, so it does not change the index.']),
    ...(coversProject
      ? []
      : [
          "  Claude Code has no record that you trust this project, so it was asked without the project's settings and",
          '  entries. To include them, start `claude` here once and accept its trust dialog.',
        ]),
  ].join('\n')
}

function costsText(
  { characters, charactersPerToken, owners, nameOnly }: Listing,
  isWhole: boolean,
  more?: string,
): string {
  const tokens = (length: number): string => grouped(Math.max(0, Math.round(length / charactersPerToken)))
  const shown = isWhole ? owners : owners.slice(0, MOST_OWNERS)
  const rows = shown.map((own) => [
    tokens(own.characters).padStart(tokens(characters).length),
    oneLine(own.owner),
    `${plural(own.entries, 'skill')}, ${plural(own.agents, 'agent')}`,
  ])
  const rest = owners.length > shown.length ? [['', `and ${owners.length - shown.length} more`]] : []
  return lines(
    colors.bold(`Skills and agents take ${tokens(characters)} tokens of every request. Disabling one of these saves:`),
    table([...rows, ...rest], '  '),
    isWhole && nameOnly.length > 0 && nameList('Name only:', nameOnly, nameOnly.length, '  '),
    more && colors.dim(`\`${more}\` has every plugin, with its uses and stacks.`),
  )
}

function healthText({ index, node, lastSession }: Health): string {
  const built = `built ${ago(index.builtAt ?? 0)}`
  const states = {
    missing: 'not built yet (the next session builds it)',
    stale: `${built}, and files have changed since (the next session rebuilds it)`,
    damaged: 'damaged',
    current: `${built}, up to date`,
  }
  const runtimes = { module: 'the in-process module', scripts: 'the hook scripts' }
  const session = lastSession
    ? `${runtimes[lastSession.runtime]} answered in the last session, ${ago(lastSession.at)}`
    : 'no session in the last week'
  return `skill-graph: index ${states[index.state]}; Node ${node ? (node.version ?? node.path) : 'not found'}; ${session}.`
}
