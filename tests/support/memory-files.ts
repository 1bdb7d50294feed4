import { dirname } from 'pathe'
import type { Files } from '../../src/base/files.ts'

/** A file system of the given texts, by absolute path. `reads` lists the files that were read. */
export function memoryFiles(texts: Record<string, string>): Files & { reads: string[] } {
  const folders = new Map<string, Set<string>>()
  for (const file of Object.keys(texts))
    for (let path = file; dirname(path) !== path; path = dirname(path))
      folders.set(
        dirname(path),
        (folders.get(dirname(path)) ?? new Set<string>()).add(path.slice(path.lastIndexOf('/') + 1)),
      )
  const reads: string[] = []
  return {
    reads,
    children: () => [],
    isTaken: () => false,
    linkTarget: () => undefined,
    opening: () => undefined,
    stat: (path) =>
      path in texts || folders.has(path)
        ? { isFolder: folders.has(path), size: texts[path]?.length ?? 0, mtimeMs: 1 }
        : undefined,
    list: (folder) => [...(folders.get(folder) ?? [])],
    read: (path) => (path in texts && reads.push(path) ? new TextEncoder().encode(texts[path]) : undefined),
    realPath: (path) => path,
  }
}
