import { canonicalPath } from '../base/paths.ts'
import { MEGABYTE, readText } from '../base/read.ts'
import { type Fields, fieldsOf, listOf, parseFields } from '../base/values.ts'
import type { Place } from './place.ts'

/** Long-lived installs keep history in it and reach tens of megabytes. */
const LARGEST_HOST_STATE = 128 * MEGABYTE

export function readHostState(place: Place): Fields {
  try {
    return parseFields(readText(place.hostState, LARGEST_HOST_STATE))
  } catch {
    return {}
  }
}

export interface StateServers {
  user: string[]
  project: string[]
  disabled: string[]
}

/** The host rewrites `.claude.json` all the time, so freshness is judged on this part and not on its stamp. */
export function serversInHostState(place: Place, project: string | undefined): StateServers {
  const state = readHostState(place)
  const own = project ? fieldsOf(fieldsOf(state.projects)[canonicalPath(project)]) : {}
  return {
    user: Object.keys(fieldsOf(state.mcpServers)),
    project: Object.keys(fieldsOf(own.mcpServers)),
    disabled: listOf(own.disabledMcpjsonServers),
  }
}
