/** What Node and the in-process module agree on, so that they can share a lock file. */

/** Frees the lock of a holder that hangs. No work under a lock takes this long. */
export const LONGEST_HOLD_MS = 120_000
/** The module has no process id to give. It starts its name with this, and renews the file while it holds the lock. */
export const MODULE_HOLDER = 'module'
export const LONGEST_SILENCE_MS = 6000
