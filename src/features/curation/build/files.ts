import { UserError } from '../../../base/errors.ts'
import type { Compiled } from '../../../graph/compile.ts'
import type { GraphMap } from '../../../graph/map.ts'
import { indexBytes, indexInputOf } from '../../../index/build/indexes.ts'
import { HOOK_NAMES } from '../../../index/format.ts'
import { indexFile, mapFile } from '../../../state/files.ts'
import { hasErrors, problemLine } from '../problems.ts'
import { compileLibrary } from './compile-library.ts'

export const BUILD_FOLDER = 'indexes'
export const MAP_FILE = mapFile(BUILD_FOLDER)

/** By path from the library's root. */
export type BuiltFiles = Record<string, Buffer>

export function filesOf(compiled: Compiled): BuiltFiles {
  const input = indexInputOf(compiled)
  return {
    [MAP_FILE]: Buffer.from(mapText(compiled.graph)),
    ...Object.fromEntries(
      HOOK_NAMES.map((hook) => [indexFile(BUILD_FOLDER, hook), Buffer.from(indexBytes(hook, input))]),
    ),
  }
}

/** What `build` would write for a folder. Throws where `build` would fail. */
export function libraryFiles(folder: string): BuiltFiles {
  const compiled = compileLibrary(folder)
  if (hasErrors(compiled.problems)) throw new UserError(compiled.problems.map(problemLine).join('\n'))
  return filesOf(compiled)
}

/** One node or edge a line, so that a pull request shows just the ones that changed. */
function mapText({ version, nodes, edges }: GraphMap): string {
  const lines = (items: object[]): string => items.map((item) => `\n${JSON.stringify(item)}`).join(',')
  return `{"version":${version},\n"nodes":[${lines(nodes)}\n],\n"edges":[${lines(edges)}\n]}\n`
}
