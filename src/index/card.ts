export const ENTRY_KINDS = ['skill', 'command', 'agent'] as const
export type EntryKind = (typeof ENTRY_KINDS)[number]

/**
 * Who can start an entry: the `model` with a tool, only the `user` by typing it, nobody (`none`),
 * or the model by reading its file (`read`: local-only skills, which the host does not load).
 */
export const ACCESS_LEVELS = ['model', 'user', 'read', 'none'] as const
export type Access = (typeof ACCESS_LEVELS)[number]

/** The settings key of an installed plugin, and its folder in the cache (empty if it runs from its source). */
export interface Install {
  key: string
  path: string
}

/** All that a hook knows about an entry. Its text is safe to print as it is. */
export interface Card {
  /** The node's key in the map. */
  key: string
  id: string
  kind: EntryKind
  access: Access
  /** What it is for, in a few words. */
  gloss: string
  plugin?: string
  /**
   * Lets a hook check that the entry is still there and unchanged. A library's entries have none, and neither have a
   * project's own, so that its worktrees can share one index.
   */
  file?: { path: string; stamp: string }
  install?: Install
}
