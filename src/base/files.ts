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

/** How the name of a file that is still being written ends. */
export const DRAFT_NAME = /\.skill-graph\.\d+$/

export const MEGABYTE = 1024 * 1024

export interface Child {
  name: string
  /** False for a link, whatever it leads to. */
  isFolder: boolean
  isLink: boolean
}

/** Read access to a file system. Discovery and the compiler take it as an argument, so that they need no Node. */
export interface Files {
  /** Follows links. Nothing where the path leads nowhere or cannot be reached. */
  stat(path: string): Stat | undefined
  /** The names in a folder. Throws where it cannot be read. */
  list(folder: string): string[]
  /** As `list`, with the kind of each. */
  children(folder: string): Child[]
  /** True for a broken link too. */
  isTaken(path: string): boolean
  /** What a link says. Nothing where the platform cannot tell. */
  linkTarget(link: string): string | undefined
  /** The first bytes of a file of any size. Nothing where it cannot be read. */
  opening(path: string, length: number): Uint8Array | undefined
  /** Nothing where there is no such file. Throws `UserError` for a special, oversized or unreadable one. */
  read(path: string, limit: number): Uint8Array | undefined
  /** Where a path leads once links are followed, whether or not its last parts exist yet. */
  realPath(path: string): string
  /** Names paths that `stat` is about to be asked for, where a platform gains from fetching them together. */
  expect?(paths: string[]): void
}

/** As `Files.read`, as UTF-8 text without its byte order mark. */
export function textAt(files: Pick<Files, 'read'>, path: string, limit: number): string | undefined {
  const bytes = files.read(path, limit)
  return bytes && new TextDecoder().decode(bytes)
}

/** Empty where there is no folder that can be read. */
export function namesAt(files: Files, folder: string): string[] {
  try {
    return files.list(folder)
  } catch {
    return []
  }
}

export function stampsIn(files: Files, paths: string[]): Stamped[] {
  return paths.map((path) => [path, stampOf(files.stat(path))])
}

export function stampsHoldIn(files: Files, stamps: Stamped[]): boolean {
  files.expect?.(stamps.map(([path]) => path))
  return stamps.every(([path, stamp]) => stampOf(files.stat(path)) === stamp)
}
