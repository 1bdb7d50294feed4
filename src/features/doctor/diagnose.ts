import { uniqueBy } from '../../base/collections.ts'
import type { Mute } from '../../settings/reader.ts'
import { isEntryMuted } from '../../settings/reader.ts'
import type { Caller, Workspace } from '../../workspace/workspace.ts'
import { copyFindings } from './copies.ts'
import { frontmatterFindings } from './frontmatter.ts'
import { type Health, healthFindings, healthOf } from './health.ts'
import { hookFindings } from './hooks.ts'
import { layoutFindings } from './layout.ts'
import { budgetFindings, costBasisOf, type ListingReport, listingOf } from './listing.ts'
import { manifestFindings } from './manifests.ts'
import { pluginFindings } from './plugins.ts'
import { organisationFindings, overrideFindings } from './policy.ts'
import { NO_TESTIMONY } from './probe.ts'
import { merged } from './refusals.ts'
import { relationFindings } from './relations.ts'
import { rivalFinding, rivalsAmong } from './rivals.ts'
import { unroutableFindings } from './routing.ts'
import { type Finding, isUnloaded, withFix, worstFirst } from './rules.ts'
import { skillFileFindings } from './skill-files.ts'
import { type Subject, subjectOf } from './subject.ts'

/** Every entry is in one of the first five states; `rivalled` counts some of them again. */
export interface Counts {
  notLoaded: number
  shadowed: number
  /** Loaded, but not in the model's list: typed by the user only, switched off, or without a description. */
  unlisted: number
  nameOnly: number
  described: number
  rivalled: number
}

export interface Diagnosis {
  counts: Counts
  /** Worst first. */
  findings: Finding[]
  listing: ListingReport
  /** Left out for a library. */
  health?: Health
  mutes: Mute[]
}

/** Examines what a workspace holds. It changes no file of the user's. */
export async function diagnose(workspace: Workspace, caller: Caller, testimony = NO_TESTIMONY): Promise<Diagnosis> {
  const compiled = await workspace.compiled()
  const { subject, basis, found } = await caller.system.look((files) => {
    const seen = subjectOf(files, compiled, caller)
    return { subject: seen, basis: costBasisOf(seen), found: fileFindings(seen) }
  })
  const listing = await listingOf(basis, workspace, caller)
  const health = subject.isMachine ? await healthOf(subject, caller.system) : undefined
  const { mutes } = subject
  const { entries, shadowed } = subject.compiled.inventory
  const contenders = entries.filter(
    (entry) => entry.path && !isEntryMuted(mutes, entry) && !testimony.causes.has(entry.path),
  )
  const rivals = rivalsAmong(contenders, subject.compiled.graph.edges, await workspace.index('prompt-submit'))

  const ofHealth = health
    ? [...healthFindings(health, subject), ...organisationFindings(subject, health, testimony.isManaged)]
    : []
  // That finding says all that `invalid-settings` would, and what follows from it.
  const silencer = ofHealth.find(({ rule }) => rule === 'bad-settings')?.path
  const ofFiles = merged(found, testimony).filter(({ path }) => path !== silencer)
  const copies = new Set(ofFiles.filter(({ rule }) => rule.endsWith('-copy')).map(({ path }) => path))
  const findings = worstFirst([
    ...ofFiles,
    ...budgetFindings(listing, subject),
    ...rivals
      .filter((pair) => !copies.has(pair.entry.path) && !copies.has(pair.rival.path))
      .map((pair) => rivalFinding(pair, subject)),
    ...ofHealth,
  ])

  const unloaded = new Set([...findings.filter(isUnloaded).map(({ path }) => path), ...testimony.causes.keys()])
  const loaded = entries.filter(({ path, scope }) => scope !== 'builtin' && !unloaded.has(path))
  const unlisted = loaded.filter(({ listed }) => !listed).length
  const bare = new Set([...listing.nameOnly, ...listing.nameOnlyByChoice])
  const nameOnly = loaded.filter(({ key }) => bare.has(key)).length
  const counts = {
    notLoaded: unloaded.size,
    shadowed: shadowed.length,
    unlisted,
    nameOnly,
    described: loaded.length - unlisted - nameOnly,
    rivalled: new Set(rivals.flatMap(({ entry, rival, isOneSided }) => (isOneSided ? [entry] : [entry, rival]))).size,
  }
  return { counts, findings, listing, health, mutes }
}

/** The findings that need no index. */
export function fileFindings(subject: Subject): Finding[] {
  const ofSkillFiles = skillFileFindings(subject)
  // A link that is only text also looks like a file with no frontmatter, or like a skill in the wrong folder.
  const links = ofSkillFiles.filter(({ rule }) => rule === 'link-as-text')
  const isOfLink = ({ rule, path, fix }: Finding): boolean =>
    links.some((link) => link.path === path || (rule === 'foreign-folder' && fix.includes(link.path)))
  const others = [
    ...overrideFindings(subject),
    ...manifestFindings(subject),
    ...layoutFindings(subject),
    ...subject.compiled.problems.map(withFix),
    ...frontmatterFindings(subject),
    ...copyFindings(subject),
    ...pluginFindings(subject),
    ...hookFindings(subject),
    ...relationFindings(subject),
  ]
  const findings = [...ofSkillFiles, ...others.filter((finding) => !isOfLink(finding))]
  // An entry with broken or empty frontmatter has been told what to do.
  const explained = new Set(findings.filter(({ severity }) => severity !== 'note').map(({ path }) => path))
  return uniqueBy(
    [...findings, ...unroutableFindings(subject).filter(({ path }) => !explained.has(path))],
    ({ rule, path, line, message }) => [rule, path, line, message].join('\n'),
  )
}
