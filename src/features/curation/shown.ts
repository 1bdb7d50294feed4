import { once } from '../../base/once.ts'
import { compile } from '../../graph/compile.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { inMemory, openWorkspace, type Workspace } from '../../workspace/workspace.ts'
import { sharedSources } from './build/compile-library.ts'

/** The machine, or a library as its clones see it: a page or an export of a library may be published. */
export function workspaceToShow(caller: Caller, library: string | undefined): Workspace {
  if (library === undefined) return openWorkspace(caller)
  return inMemory(once(async () => compile(sharedSources(library, caller.place.local))))
}
