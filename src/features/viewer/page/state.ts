const FIELDS = ['tab', 'node', 'search', 'plugin', 'tag', 'edge', 'kind', 'problems'] as const

/** What is on show. It lives in the address, so that Back works and a view can be linked to. Empty means unset. */
export type State = Partial<Record<(typeof FIELDS)[number], string>>

export const NO_FILTERS: State = { search: '', plugin: '', tag: '', edge: '', kind: '', problems: '' }

export function currentState(): State {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)))
}

export function addressWith(change: State): string {
  const state = { ...currentState(), ...change }
  return `#${new URLSearchParams(FIELDS.flatMap((field) => (state[field] ? [[field, state[field]]] : [])))}`
}

export function go(change: State): void {
  location.hash = addressWith(change)
}

/** The same for all views of one list of results. */
export const listAddress = (): string => addressWith({ tab: '', node: '' })

export interface Arrival {
  /** By Back or Forward. */
  isReturn: boolean
  /** The user has just changed the search or a filter. */
  isNewList: boolean
}

let lastList: string | undefined

/** Says how the current address was reached, and marks it in the history for next time. */
export function arrive(): Arrival {
  const isReturn = history.state !== null
  const isNewList = !isReturn && listAddress() !== lastList
  if (!isReturn) history.replaceState('seen', '')
  lastList = listAddress()
  return { isReturn, isNewList }
}
