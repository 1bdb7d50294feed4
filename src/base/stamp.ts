export interface Stat {
  isFolder: boolean
  size: number
  mtimeMs: number
}

/** Changes when a file or a folder's listing does; empty where there is nothing. Runtimes agree on it. */
export function stampOf(stat: Stat | undefined): string {
  return stat ? `${Math.floor(stat.mtimeMs)}:${stat.isFolder ? 'folder' : stat.size}` : ''
}

export type Stamped = [path: string, stamp: string]

/** In ms since 1970; NaN where there was nothing. */
export function timeOf(stamp: string): number {
  return Number.parseInt(stamp, 10)
}
