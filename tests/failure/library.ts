import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { nodeFiles } from '../../src/base/read.ts'
import { compile } from '../../src/graph/compile.ts'
import { indexBytes, indexInputOf } from '../../src/index/build/indexes.ts'
import { memorySource, openIndex } from '../../src/index/format.ts'
import { librarySources } from '../../src/workspace/sources.ts'
import { wordTables } from '../../src/workspace/word-tables.ts'
import { skillFile, writeTree } from '../support/sandbox.ts'

/** Compiles skills, each given as its description or as the arguments of `skillFile`, and any other files. */
export function libraryOf(skills: Record<string, string | Parameters<typeof skillFile>>, files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'fixers '))
  try {
    const skillFiles = Object.entries({ notes: 'Takes notes.', ...skills }).map(([name, skill]) => [
      `.claude/skills/${name}/SKILL.md`,
      typeof skill === 'string' ? skillFile(JSON.stringify(skill)) : skillFile(...skill),
    ])
    writeTree(root, { ...Object.fromEntries(skillFiles), ...files })
    const compiled = compile(librarySources(nodeFiles, root))
    const indexOf = (hook) => openIndex(memorySource(indexBytes(hook, indexInputOf(compiled), wordTables())))
    return { graph: compiled.graph, index: indexOf('tool-failure'), promptIndex: indexOf('prompt-submit') }
  } finally {
    rmSync(root, { recursive: true })
  }
}
