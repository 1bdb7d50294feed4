import { grouped } from '../../base/numbers.ts'
import { colors, lines, paragraphs, table } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { describeMute } from '../../settings/mutes.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { libraryOption } from '../../workspace/workspace.ts'
import type { Counts, Diagnosis } from './diagnose.ts'
import type { Health } from './health.ts'
import type { ListingReport } from './listing.ts'
import type { ProbeReport } from './probe.ts'
import type { Finding } from './rules.ts'
import { ago, findingsText, isCut, nameList, tidy } from './screen.ts'

const MOST_OWNERS = 5
const MOST_NAMES = 20

export interface Report extends Diagnosis {
  probe?: ProbeReport
  /** The Claude Code that was asked. Missing where there is none, and for a library. */
  host?: Pick<ProbeReport, 'version' | 'coversProject'>
  /** What was asked for: one rule, every detail, or a library. */
  view: { rule?: string; all?: boolean; library?: string }
}

export function reportText(report: Report, { place, command }: Caller): string {
  const { counts, findings, listing, health, mutes, probe, view } = report
  const isWhole = Boolean(view.all || view.rule)
  const found = findingsText(findings, place, isWhole)
  const showsCosts = listing.nameOnly.length > 0 || isWhole
  if (view.library && findings.length === 0 && !Object.values(counts).some(Boolean))
    return `${view.library} holds no skill, command or agent. Name a marketplace, a plugin or a .claude folder.`
  if (view.rule)
    return paragraphs(
      found || colors.green(`There is no finding of the rule ${view.rule}.`),
      view.rule === 'listing-overflow' && costsText(listing, true),
    )
  const again = command('doctor', ...libraryOption(view.library), '--all')
  return paragraphs(
    verdictText(findings),
    found,
    countsText(counts),
    probe && probeText(probe, isWhole),
    showsCosts && costsText(listing, isWhole, view.library ? undefined : command('context')),
    health && lines(tidy(healthText(health), place), hostText(report)),
    mutes.length > 0 && nameList('Muted:', mutes.map(describeMute), isWhole ? mutes.length : MOST_NAMES, ''),
    !isWhole && isCut(findings) && colors.dim(`See every finding with \`${again}\`, or one kind with --rule <id>.`),
  )
}

function verdictText(findings: Finding[]): string {
  const count = (wanted: Finding['severity']): number => findings.filter(({ severity }) => severity === wanted).length
  const [errors, warnings] = [count('error'), count('warning')]
  if (errors + warnings === 0) return colors.green('Nothing is wrong.')
  const look = `${plural(warnings, 'thing')} to look at`
  if (errors === 0) return colors.bold(`Nothing is broken, but there ${warnings === 1 ? 'is' : 'are'} ${look}.`)
  return colors.bold(
    `${plural(errors, 'thing')} to fix${warnings > 0 ? `, and ${look}` : ''}.${errors + warnings > 1 ? ' Start at the top.' : ''}`,
  )
}

function countsText({ notLoaded, shadowed, unlisted, nameOnly, described, rivalled }: Counts): string {
  const total = notLoaded + shadowed + unlisted + nameOnly + described
  if (total === 0) return 'No skills, commands or agents were found.'
  const rows: [number, string][] = [
    [notLoaded, 'not loaded: Claude Code does not have them'],
    [shadowed, 'hidden by another of the same name'],
    [unlisted, 'loaded, but Claude is not told of them'],
    [nameOnly, "loaded, but Claude Code's own list has room only for their names"],
    [described, 'loaded, and Claude is told what they are for'],
  ]
  const cells = rows
    .filter(([count]) => count > 0)
    .map(([count, state]) => [String(count).padStart(String(total).length), state])
  return lines(
    colors.bold(plural(total, 'skill, command or agent', 'skills, commands and agents')),
    table(cells, '  '),
    rivalled > 0 && `  ${rivalled} of those that load are so like another that the wrong one may be suggested.`,
  )
}

function hostText({ host, findings }: Report): string | undefined {
  if (host)
    return lines(
      `Checked with Claude Code ${oneLine(host.version)}.`,
      !host.coversProject &&
        "It was not asked about this project's own settings and skills. For that, start `claude` here once and accept its trust dialog.",
    )
  const isTold = findings.some(({ rule }) => rule === 'host-silent')
  return isTold
    ? undefined
    : 'Only the files were checked. With `claude` on PATH, doctor also says why a plugin or a settings file is refused.'
}

function probeText(
  { version, agreed, notRegistered, unexpected, builtins, isCurrent }: ProbeReport,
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
    ...(isCurrent ? [] : ['  The record is of another project, or older than your files, so nothing of it is kept.']),
  ].join('\n')
}

function costsText(
  { characters, charactersPerToken, owners, nameOnly }: ListingReport,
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
