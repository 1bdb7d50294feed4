import type { Entry, Problem } from '../../entry/entry.ts'

export interface Finding extends Problem {
  /** The entry or plugin that it is about, where there is one. */
  id?: string
  /** The file of the second entry, where it is about a pair. */
  otherPath?: string
  /** What to do. Commands in it run as printed. */
  fix: string
}

interface Rule {
  title: string
  /** Each finding of the rule stands for one entry that Claude Code does not load. */
  isUnloaded?: boolean
  /** A note that its title alone does not explain. */
  isSpelledOut?: boolean
  /** For the problems that discovery and the compiler report, which come without a fix. */
  fix?: string
}

/** The ids are part of the interface. Within one severity, findings are shown in this order. */
export const RULES: Record<string, Rule> = {
  'settings-rejected': { title: 'Claude Code rejects a whole settings file' },
  'plugin-refused': { title: 'Not loaded: Claude Code refuses the plugin' },
  'link-as-text': { title: 'Not loaded: a link was checked out as a text file', isUnloaded: true },
  'nested-too-deep': { title: 'Not loaded: nested too deep', isUnloaded: true },
  'wrong-folder': { title: 'Not loaded: Claude Code does not read that folder', isUnloaded: true },
  'wrong-case': { title: 'Not loaded: the file must be called SKILL.md', isUnloaded: true },
  'wrong-file-name': { title: 'Not loaded: the file is almost called SKILL.md', isUnloaded: true },
  'no-skill-file': { title: 'Not loaded: the folder has no SKILL.md', isUnloaded: true },
  'loose-file': { title: 'Not loaded: a skill needs a folder of its own', isUnloaded: true },
  'broken-link': { title: 'Not loaded: the link leads nowhere', isUnloaded: true },
  'link-leaves-plugin': {
    title: 'Not loaded: the link leads out of the plugin and its marketplace',
    isUnloaded: true,
    fix: 'Move the files into the plugin, or into the folder of its marketplace.',
  },
  'reserved-name': { title: 'Not loaded: the name is reserved', isUnloaded: true },
  'agent-missing-fields': { title: 'Not loaded: an agent needs a name and a description', isUnloaded: true },
  'not-registered': {
    title: 'Not loaded: on disk, but Claude Code does not have it',
    isUnloaded: true,
  },
  'manifest-refused': { title: 'Not loaded: Claude Code refuses the manifest' },
  'manifest-path': { title: 'Not loaded: a path in the manifest leads nowhere' },
  'plugin-missing': { title: 'Enabled plugins that are not installed' },
  'plugin-untrusted': { title: 'Not loaded: a plugin in a project that you have not trusted' },
  'plugin-faulty': { title: 'Plugins that load only in part' },
  'setting-skipped': { title: 'Settings that Claude Code skips' },
  'override-ignored': { title: "Settings that do not switch a plugin's skill off" },
  'unreadable-file': { title: 'Files that cannot be read', fix: 'Replace or remove the file.' },
  'invalid-json': { title: 'Files that are not valid JSON', fix: 'Take out comments and trailing commas.' },
  'link-cycle': { title: 'Links that go round in a circle', fix: 'Remove the link.' },
  'broken-frontmatter': { title: 'The block between the --- lines cannot be read' },
  'missing-description': { title: 'No description' },
  'description-comment': { title: 'Descriptions that are cut off at a #' },
  'node-missing': { title: 'The hooks cannot start Node' },
  'bad-settings': { title: 'Our hooks are silent: their settings cannot be read' },
  'hooks-disabled': { title: 'Hooks are switched off' },
  'module-blocked': { title: "Your organisation's policy limits skill-graph", isSpelledOut: true },
  'state-unwritable': { title: 'The state folder cannot be written' },
  'index-damaged': { title: 'Our search index is damaged' },
  'hook-errors': { title: 'Recent errors in our hooks' },
  'invalid-settings': { title: 'Settings that are ignored', fix: 'Correct or remove the setting.' },
  'listing-overflow': { title: 'Loaded, but the model sees only the name' },
  'plugin-twice': { title: 'One plugin is enabled more than once' },
  shadowed: { title: 'Hidden by another entry of the same name' },
  'hides-command': { title: "Entries that hide one of Claude Code's own commands" },
  'duplicate-hook': { title: 'Hooks that fire twice' },
  'competing-router': { title: 'Other hooks that suggest skills' },
  'replaced-enabled': { title: 'Replaced, but still enabled' },
  'missing-dependency': { title: 'Missing dependencies', fix: 'Install it, or correct the name.' },
  'missing-mcp-server': { title: 'Missing MCP servers' },
  'dropped-declaration': {
    title: 'Links between skills that cannot be used',
    fix: 'Correct or remove the declaration.',
  },
  cycle: { title: 'Skills that depend on each other in a circle', fix: 'Take one link out of the cycle.' },
  'local-overlay': {
    title: 'Faults in your local-only skills',
    fix: 'Correct the file, or move it out of the overlay.',
  },
  'unknown-lock': { title: 'Lock files of an unknown version', fix: 'Update skill-graph.' },
  'broken-reference': { title: 'References to files that are gone' },
  'identical-copy': { title: 'Identical copies' },
  'diverged-copy': { title: 'Copies that now differ' },
  unroutable: { title: 'No prompt can lead to these' },
  rivals: { title: 'Entries so alike that either may be suggested' },
  'same-name': { title: "Your own entries with the name of a plugin's" },
  'skill-in-skill': { title: "Skills inside another skill's folder, which do not load by themselves" },
  'parked-skill': { title: 'Skills that seem to be left unloaded on purpose' },
  'foreign-folder': { title: 'Skills in a folder that Claude Code does not read' },
  'plugin-disabled': { title: 'Plugins that are installed but were never enabled' },
  'description-cut': { title: 'Descriptions that the listing cuts short' },
  'name-mismatch': { title: 'The frontmatter name differs from the folder, whose name counts' },
  'host-silent': { title: 'Claude Code did not answer', isSpelledOut: true },
  'not-installed': { title: 'The skill-graph plugin is not enabled here' },
}

/** Whether a finding stands for an entry that does not load. An unreadable file may also be a manifest or settings. */
export function isUnloaded({ rule, path, severity }: Problem): boolean {
  if (severity === 'note') return false
  return RULES[rule]?.isUnloaded ?? (rule === 'unreadable-file' && path.endsWith('.md'))
}

export function findingAbout(
  { id, path }: Pick<Entry, 'id' | 'path'>,
  rule: string,
  severity: Finding['severity'],
  message: string,
  fix: string,
): Finding {
  return { rule, severity, path, id, message, fix }
}

export function withFix(problem: Problem): Finding {
  return { ...problem, fix: RULES[problem.rule]?.fix ?? 'Correct the file.' }
}

const SEVERITIES = ['error', 'warning', 'note']
const RULE_IDS = Object.keys(RULES)

export function worstFirst(findings: Finding[]): Finding[] {
  return findings.toSorted(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      RULE_IDS.indexOf(a.rule) - RULE_IDS.indexOf(b.rule),
  )
}
