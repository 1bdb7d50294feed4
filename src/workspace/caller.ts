import type { Place } from '../state/place.ts'
import type { Workspace } from './workspace.ts'

/** What a front (the CLI or the MCP server) gives the features. */
export interface Caller {
  place: Place
  env: NodeJS.ProcessEnv
  /** The machine's, where a long-lived front keeps one between calls. */
  workspace?: Workspace
  /** Says how long work is going, on stderr. */
  progress(message: string): void
  /** A command line of ours that runs as printed, whether or not `skill-graph` is on PATH. */
  command(...args: string[]): string
}

/** Words the next call to make, as the front that is in use spells it. */
export type Guide = Pick<Caller, 'command'>

/** Makes an offered command read the same library as the one that offers it. */
export function libraryOption(library: string | undefined): string[] {
  return library ? ['--library', library] : []
}
