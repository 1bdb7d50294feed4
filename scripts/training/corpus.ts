import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { unique } from '../../src/base/collections.ts'
import type { PromptCase } from '../../src/features/eval/prompt-case.ts'
import { compile } from '../../src/graph/compile.ts'
import { indexInputOf } from '../../src/index/build/indexes.ts'
import type { IndexInput, Routable } from '../../src/index/build/routable.ts'
import { librarySources } from '../../src/workspace/sources.ts'
import { memoryFiles } from '../../tests/support/memory-files.ts'

/** A skill with the repository that it came from. */
export interface SourcedSkill {
  routable: Routable
  source: string
}

/** A request for the skill of this key. */
export interface SkillPrompt {
  prompt: string
  key: string
}

export function jsonLines<T>(text: string | Buffer): T[] {
  return String(text)
    .trim()
    .split('\n')
    .map((line): T => JSON.parse(line))
}

/** The corpus as the files of a marketplace, with a plugin for each repository. */
export function corpusFiles(folder: string): Record<string, string> {
  const rows = jsonLines<{ id: string; text: string }>(gunzipSync(readFileSync(join(folder, 'skills.jsonl.gz'))))
  const plugins = unique(rows.map(({ id }) => id.slice(0, id.indexOf(':')))).map((name) => ({
    name,
    source: `./${name}`,
  }))
  return {
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'corpus', owner: { name: 'corpus' }, plugins }),
    ...Object.fromEntries(rows.map(({ id, text }) => [`${id.replace(':', '/skills/')}/SKILL.md`, text])),
  }
}

export function readCorpus(folder: string): { input: IndexInput; skills: SourcedSkill[]; prompts: SkillPrompt[] } {
  const texts = Object.entries(corpusFiles(folder)).map(([path, text]) => [`/corpus/${path}`, text])
  const input = indexInputOf(compile(librarySources(memoryFiles(Object.fromEntries(texts)), '/corpus')))
  const cases = jsonLines<PromptCase>(readFileSync(join(folder, 'cases.jsonl')))
  return {
    input,
    skills: input.routable.map((routable) => ({ routable, source: routable.entry.plugin ?? '' })),
    prompts: cases.flatMap(({ prompt, expected }) => expected.slice(0, 1).map((key) => ({ prompt, key }))),
  }
}
