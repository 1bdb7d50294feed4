import type { Files } from '../base/files.ts'
import { MEGABYTE, textAt } from '../base/files.ts'
import { canonicalPath } from '../base/paths.ts'
import { mainCheckoutOf } from '../base/repo.ts'
import { type Fields, fieldsOf, listOf, parseFields } from '../base/values.ts'
import type { Place } from './place.ts'

/** Long-lived installs keep history in it and reach tens of megabytes. */
const LARGEST_HOST_STATE = 128 * MEGABYTE

export function readHostState(files: Files, place: Place): Fields {
  try {
    return parseFields(textAt(files, place.hostState, LARGEST_HOST_STATE))
  } catch {
    return {}
  }
}

export interface StateServers {
  user: string[]
  project: string[]
  disabled: string[]
  /** Trust lets a project's own plugins load, with their servers. */
  isTrusted: boolean
}

/** The host rewrites `.claude.json` all the time, so freshness is judged on this part and not on its stamp. */
export function serversInHostState(files: Files, place: Place, project: string | undefined): StateServers {
  const state = readHostState(files, place)
  const own = project ? fieldsOf(fieldsOf(state.projects)[canonicalPath(project)]) : {}
  return {
    user: Object.keys(fieldsOf(state.mcpServers)),
    project: Object.keys(fieldsOf(own.mcpServers)),
    disabled: listOf(own.disabledMcpjsonServers),
    isTrusted: project !== undefined && trusts(state, files, project),
  }
}

/**
 * Whether the user has accepted Claude Code's trust dialog for this project. The host records that under the real
 * path of the repo's main checkout, or of the folder itself outside git. Trust in a folder above does not count.
 * Ask this before starting `claude -p` in a project, which would run the commands in its settings without asking.
 */
export function isTrustedProject(files: Files, place: Place): boolean {
  return trusts(readHostState(files, place), files, place.project)
}

function trusts(state: Fields, files: Files, project: string): boolean {
  const folder = files.realPath(project)
  const record = fieldsOf(state.projects)[canonicalPath(mainCheckoutOf(files, folder) ?? folder)]
  return fieldsOf(record).hasTrustDialogAccepted === true
}
