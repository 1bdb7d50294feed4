import { join } from 'node:path'
import { nodeFiles } from '../../src/base/read.ts'
import { openDisk } from '../../src/claude/discovery/disk.ts'
import { discoverLibrary } from '../../src/claude/discovery/library.ts'
import { compile } from '../../src/graph/compile.ts'
import { indexBytes, indexInputOf } from '../../src/index/build/indexes.ts'
import { memorySource, openIndex } from '../../src/index/format.ts'
import { wordTables } from '../../src/workspace/word-tables.ts'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'

type Skill = string | { description?: string; body?: string; frontmatter?: string }

/** Compiles skills given by id. An id with a colon goes into that plugin. */
export function libraryOf(skills: Record<string, Skill>, { extraEdges = [], catalog = undefined, files = {} } = {}) {
  const root = join(sandbox().root, 'library')
  writeTree(root, { 'README.md': '', ...files })
  for (const [id, skill] of Object.entries(skills)) {
    const { description = 'Does a job.', ...rest } = typeof skill === 'string' ? { description: skill } : skill
    const [name, plugin = ''] = id.split(':').reverse()
    writeTree(join(root, plugin), {
      [`skills/${name}/SKILL.md`]: skillFile(JSON.stringify(description), rest),
      ...(plugin && { '.claude-plugin/plugin.json': { name: plugin } }),
    })
  }
  const compiled = compile({
    inventory: discoverLibrary(root, openDisk(nodeFiles)),
    configs: [],
    extraEdges,
    library: root,
  })
  if (catalog) Object.assign(compiled.catalog.stacks, catalog)
  return {
    graph: compiled.graph,
    inventory: compiled.inventory,
    index: (hook) => openIndex(memorySource(indexBytes(hook, indexInputOf(compiled), wordTables()))),
  }
}
