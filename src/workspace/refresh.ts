import type { Place } from '../claude/place.ts'
import { freshSources, projectTarget, type SourcesRecord, type Target, userTarget } from './freshness.ts'

export interface Refreshed {
  changed: boolean
  entries: number
  folder: string
}

export interface RefreshOptions {
  force?: boolean
  /** Leaves the user-wide indexes for later, where someone is waiting for this project's. */
  projectOnly?: boolean
  progress?(message: string): void
}

/** Brings the indexes up to date. When they are, it loads no parser and writes nothing. */
export async function refresh(place: Place, options: RefreshOptions = {}): Promise<Refreshed> {
  const project = projectTarget(place)
  const current = (target: Target): SourcesRecord | undefined =>
    options.force ? undefined : freshSources(place, target)
  const targets = options.projectOnly ? [project] : [project, userTarget(place)]
  const [own, ...others] = targets.map(current)
  if (own && others.every(Boolean)) return { changed: false, entries: own.entries, folder: project.folder }

  const { rebuild } = await import('./rebuild.ts')
  const [rebuilt] = await rebuild(place, targets, current, options.progress)
  return { changed: true, entries: rebuilt?.entries ?? 0, folder: project.folder }
}
