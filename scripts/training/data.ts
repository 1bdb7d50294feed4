/** Reads what training and the accuracy benchmark use: the public sets, in place, and our own labels and prompts. */

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { countsOf, unique } from '../../src/base/collections.ts'
import { nodeFiles } from '../../src/base/read.ts'
import { fieldsOf, listOf, textOf } from '../../src/base/values.ts'
import type { ConversationTurn, LabelledConversation } from '../../src/features/eval/conversations.ts'
import { withStacks } from '../../src/features/eval/conversations.ts'
import { labelResolver } from '../../src/features/eval/labels.ts'
import type { PromptCase } from '../../src/features/eval/prompt-case.ts'
import { compile } from '../../src/graph/compile.ts'
import { indexInputOf } from '../../src/index/build/indexes.ts'
import type { IndexInput } from '../../src/index/build/routable.ts'
import { startRecords } from '../../src/index/build/start/records.ts'
import { memorySource, openIndex, writeIndex } from '../../src/index/format.ts'
import { librarySources } from '../../src/workspace/sources.ts'
import type { SkillPrompt } from './corpus.ts'
import { jsonLines, readCorpus } from './corpus.ts'

/** The repositories of the conversations and of the benchmark's skills are each split into these. */
export const FOLDS = [0, 1, 2, 3]
const OWN = join(import.meta.dirname, 'data')

/** Here `expected` holds entry keys. */
export type Case = PromptCase & { kind: string; fold: number }

export interface LabelledTurn extends ConversationTurn {
  /** The intents that the person asks for, and those whose entry would be harmless. */
  wanted: string[]
  harmless: string[]
  source: string
  fold: number
  isFirst: boolean
  stacks: readonly string[]
}

/** A prompt that a model wrote for some intents, or for none. One written in the style of a fold belongs to it. */
export interface WrittenPrompt {
  prompt: string
  intents: string[]
  fold?: number
}

export interface TrainingData {
  corpus: ReturnType<typeof readCorpus>
  /** Model-written requests for skills of the corpus. */
  casual: SkillPrompt[]
  written: WrittenPrompt[]
  library: IndexInput
  /** Single prompts for that library that expect a suggestion, and our own that expect none. */
  cases: Case[]
  conversations: (Omit<LabelledConversation, 'turns'> & { fold: number; turns: LabelledTurn[] })[]
}

export function sharedArgument(): string {
  const folder = process.argv[2]
  if (!folder) throw new Error('Name the folder that holds conversations/, corpus/ and routing/.')
  return folder
}

export async function readTrainingData(shared: string): Promise<TrainingData> {
  const compiled = compile(librarySources(nodeFiles, join(shared, 'routing/library')))
  const library = indexInputOf(compiled)
  const keysOf = labelResolver(compiled.inventory.entries)
  const own = (name: string): unknown => parse(readFileSync(join(OWN, name), 'utf8'))

  const labels = fieldsOf(own('turn-intents.yaml'))
  const startIndex = openIndex(memorySource(writeIndex(startRecords(library))))
  const read = await withStacks(
    jsonLines<LabelledConversation>(readFileSync(join(shared, 'conversations/conversations.jsonl'))),
    join(shared, 'conversations'),
    startIndex,
  )
  const sources = unique(read.map(({ source }) => source)).sort()
  const conversations = read.map((conversation) => {
    const { id, source = '', stacks = [] } = conversation
    const fold = sources.indexOf(source) % FOLDS.length
    const turns = conversation.turns.map((turn, at): LabelledTurn => {
      const [wanted = [], harmless = []] = (textOf(fieldsOf(labels[id ?? ''])[at]) ?? '')
        .split('/')
        .map((list) => list.match(/[\w-]+/g) ?? [])
      const [expected, fair] = [turn.expected, turn.fair].map((ids = []) => ids.flatMap(keysOf))
      return { ...turn, expected, fair, wanted, harmless, source, fold, stacks, isFirst: at === 0 }
    })
    return { ...conversation, fold, turns }
  })

  const published = jsonLines<PromptCase>(readFileSync(join(shared, 'routing/cases.jsonl'))).filter(
    ({ kind }) => kind === 'author' || kind === 'written',
  )
  const plugins = spread(published.map(({ expected }) => familyOfPlugin(expected[0])))
  const cases = [...published, ...jsonLines<PromptCase>(readFileSync(join(OWN, 'library-prompts.jsonl')))].map(
    (item, at) => ({
      ...item,
      kind: item.kind ?? '',
      expected: item.expected.flatMap(keysOf),
      fold: plugins.get(familyOfPlugin(item.expected[0])) ?? at % FOLDS.length,
    }),
  )

  return {
    corpus: readCorpus(join(shared, 'corpus')),
    casual: Object.entries(fieldsOf(own('corpus-prompts.yaml'))).flatMap(([key, prompts]) =>
      listOf(prompts).map((prompt) => ({ key, prompt })),
    ),
    written: readdirSync(join(OWN, 'intents')).flatMap((name) => writtenIn(name, own(`intents/${name}`))),
    library,
    cases,
    conversations,
  }
}

function writtenIn(file: string, lists: unknown): WrittenPrompt[] {
  const fold = /^fold-(\d)/.exec(file)?.[1]
  return Object.entries(fieldsOf(lists)).flatMap(([name, lines]) =>
    String(lines)
      .trim()
      .split('\n')
      .map((line) => ({
        prompt: line.replaceAll('\\n', '\n'),
        intents: name === 'none' ? [] : name.split('+'),
        fold: fold === undefined ? undefined : Number(fold),
      })),
  )
}

/** Plugins whose names start alike come from one repository. */
const familyOfPlugin = (id = ''): string => id.split(/[-:]/, 1)[0] ?? ''

/** Gives each group, largest first, to the fold that has the fewest members so far. */
function spread(groups: string[]): Map<string, number> {
  const sizes = FOLDS.map(() => 0)
  return new Map(
    [...countsOf(groups)]
      .sort((a, b) => b[1] - a[1])
      .map(([group, count]) => {
        const fold = sizes.indexOf(Math.min(...sizes))
        sizes[fold] = (sizes[fold] ?? 0) + count
        return [group, fold]
      }),
  )
}
