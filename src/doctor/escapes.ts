import { isInside } from '../base/paths.ts'
import type { Compiled } from '../graph/compile.ts'
import type { Entry, Problem } from '../host/inventory.ts'
import { realPathOf } from './folders.ts'

/** The host refuses a plugin's file that a link leads to outside both the plugin and its marketplace. */
export function withEscapesRefused(compiled: Compiled): Compiled {
  const { inventory } = compiled
  const plugins = inventory.plugins.flatMap(({ name, root, marketplace }) =>
    marketplace ? [{ name, root, bounds: [root, marketplace].map(realPathOf) }] : [],
  )
  const problems: Problem[] = []
  const entries = inventory.entries.map((entry): Entry => {
    const { path } = entry
    const plugin = plugins.find(({ name, root }) => name === entry.plugin && isInside(root, path))
    const real = plugin && realPathOf(path)
    if (!real || plugin.bounds.some((folder) => isInside(folder, real))) return entry
    problems.push({ rule: 'link-leaves-plugin', severity: 'error', path, message: `It leads to ${real}.` })
    return { ...entry, access: 'none', listed: false }
  })
  return { ...compiled, inventory: { ...inventory, entries }, problems: [...compiled.problems, ...problems] }
}
