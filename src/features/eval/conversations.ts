/** Replays labelled conversations through the prompt hook's own path, and scores it on what people needed. */

import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { join } from 'pathe'
import { unique, uniqueBy } from '../../base/collections.ts'
import { MEGABYTE } from '../../base/files.ts'
import { NO_FIGURE, percent, ratio } from '../../base/numbers.ts'
import { oncePerKey } from '../../base/once.ts'
import { readText } from '../../base/read.ts'
import { colors, paragraphs } from '../../base/terminal.ts'
import type { Fields } from '../../base/values.ts'
import { fieldsOf, parseFields, textOf } from '../../base/values.ts'
import { adviseOn } from '../../claude/turn.ts'
import type { Graph } from '../../graph/graph.ts'
import { nodeKey } from '../../graph/map.ts'
import type { Index } from '../../index/format.ts'
import type { PromptReason } from '../../suggest/prompt/decide.ts'
import type { Sensitivity, Situation } from '../../suggest/situation.ts'
import { DEFAULT_SITUATION } from '../../suggest/situation.ts'
import { fingerprint } from '../../suggest/start/fingerprint.ts'
import type { RepoFiles } from '../../suggest/start/walk.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { isUnmatched, labelResolver, type Unmatched } from './labels.ts'
import { titled, unmatchedText } from './render.ts'

const LARGEST_PROJECTS = 32 * MEGABYTE
/** Commits, branches and pull requests are half of all needs, and must not hide the rest. */
const GIT_INTENTS = ['commit', 'pull-request', 'branch']

const TurnSchema = Type.Object({
  prompt: Type.String(),
  slash: Type.Optional(Type.String({ description: 'The command that was typed, if the turn is one.' })),
  expected: Type.Optional(Type.Array(Type.String(), { description: 'Entries that the person would want used now.' })),
  fair: Type.Optional(Type.Array(Type.String(), { description: 'Entries that are neither needed nor wrong.' })),
})
export type ConversationTurn = Static<typeof TurnSchema>

export const ConversationSchema = Type.Object({
  id: Type.Optional(Type.String()),
  source: Type.Optional(Type.String({ description: "Its repo's key in a projects.json beside the file." })),
  stacks: Type.Optional(Type.Array(Type.String(), { description: "The repo's stacks, in place of a projects.json." })),
  turns: Type.Array(TurnSchema),
})
export type LabelledConversation = Static<typeof ConversationSchema>

export interface TurnOutcome {
  conversation?: string
  turn: number
  expected: string[]
  pick?: string
  reason: PromptReason
  /** The pick is expected or fair. */
  isWanted: boolean
  /** It has expected entries, none of which an earlier turn expected. */
  isNeed: boolean
  /** One of those was suggested on this turn, or was welcome on an earlier one. */
  isMet: boolean
}

/** Rates are from 0 to 1, and null where no turn bears on them. */
export interface ConversationFigures {
  turns: number
  needs: number
  suggestions: number
  recall: number | null
  recallBesideGit: number | null
  precision: number | null
  unwantedPer100: number | null
}

/** Gives each conversation the stacks that session start would find in its repo's skeleton, if `folder` has those. */
export async function withStacks(
  conversations: LabelledConversation[],
  folder: string,
  startIndex: Index,
): Promise<LabelledConversation[]> {
  const projects = parseFields(readText(join(folder, 'projects.json'), LARGEST_PROJECTS))
  const stacksOf = oncePerKey((source: string) =>
    fingerprint('/repo', skeletonOf(fieldsOf(projects[source])), startIndex),
  )
  return Promise.all(
    conversations.map(async (one) => ({ ...one, stacks: one.stacks ?? (await stacksOf(one.source ?? '')) })),
  )
}

/** `texts` are by path from the repo's root. */
function skeletonOf(texts: Fields): RepoFiles {
  const paths = ['.git/HEAD', ...Object.keys(texts)].map((path) => `/repo/${path}`)
  return {
    readText: async (path) => textOf(texts[path.slice('/repo/'.length)]),
    list: async (folder) =>
      uniqueBy(
        paths
          .filter((path) => path.startsWith(`${folder}/`))
          .map((path) => path.slice(folder.length + 1).split('/'))
          .map(([name = '', ...rest]) => ({ name, isFolder: rest.length > 0 })),
        ({ name }) => name,
      ),
  }
}

/** The labels are entry keys. No entry is ever loaded, so only what was suggested is known in later turns. */
export function replay(
  { id, stacks = [], turns }: LabelledConversation,
  index: Index,
  sensitivity: Sensitivity = 'normal',
): TurnOutcome[] {
  const told = new Map<string, number>()
  const needed = new Set<string>()
  const welcome = new Set<string>()
  return turns.flatMap(({ prompt, slash, expected = [], fair = [] }, turn) => {
    if (slash) return []
    const situation: Situation = {
      ...DEFAULT_SITUATION,
      sensitivity,
      stacks,
      isFirstTurn: turn === 0,
      toldAt: ({ key }) => told.get(key),
    }
    const { pick, reason, confidence = 0 } = adviseOn(prompt, index, situation)
    const isWanted = pick !== undefined && [...expected, ...fair].includes(pick.key)
    if (pick) told.set(pick.key, confidence)
    if (isWanted) welcome.add(pick.key)
    const isNeed = expected.length > 0 && !expected.some((key) => needed.has(key))
    for (const key of expected) needed.add(key)
    const isMet = isNeed && expected.some((key) => welcome.has(key))
    return [{ conversation: id, turn, expected, pick: pick?.key, reason, isWanted, isNeed, isMet }]
  })
}

export function conversationFigures(outcomes: TurnOutcome[], graph: Graph): ConversationFigures {
  const isGit = ({ expected }: TurnOutcome): boolean => {
    const [strongest] = graph.outgoing(expected[0] ?? '', 'serves').sort((a, b) => (b.weight ?? 1) - (a.weight ?? 1))
    return GIT_INTENTS.some((slug) => strongest?.to === nodeKey('intent', slug))
  }
  const needs = outcomes.filter(({ isNeed }) => isNeed)
  const recallOf = (some: TurnOutcome[]): number | null => ratio(some.filter(({ isMet }) => isMet).length, some.length)
  const spoken = outcomes.filter(({ pick }) => pick).length
  const wanted = outcomes.filter(({ isWanted }) => isWanted).length
  return {
    turns: outcomes.length,
    needs: needs.length,
    suggestions: spoken,
    recall: recallOf(needs),
    recallBesideGit: recallOf(needs.filter((need) => !isGit(need))),
    precision: ratio(wanted, spoken),
    unwantedPer100: ratio(100 * (spoken - wanted), outcomes.length),
  }
}

export const CONVERSATION_TITLES = [
  'Needs',
  'Recall',
  'Beside git',
  'Suggestions',
  'Precision',
  'Unwanted per 100 turns',
]

export function conversationCells({
  needs,
  recall,
  recallBesideGit,
  suggestions,
  precision,
  unwantedPer100,
}: ConversationFigures): (string | number)[] {
  return [
    needs,
    percent(recall, 1),
    percent(recallBesideGit, 1),
    suggestions,
    percent(precision, 1),
    unwantedPer100?.toFixed(1) ?? NO_FIGURE,
  ]
}

export interface ConversationReport extends ConversationFigures, Unmatched {
  sensitivity: Sensitivity
  cases: TurnOutcome[]
}

/** `folder` is that of the file of conversations. A turn that expects only unknown entries is replayed, but not scored. */
export async function evaluateConversations(
  conversations: LabelledConversation[],
  folder: string,
  workspace: Workspace,
  sensitivity: Sensitivity = 'normal',
): Promise<ConversationReport> {
  const { inventory, graph } = await workspace.compiled()
  const keysOf = labelResolver(inventory.entries)
  const isLost = (turn?: ConversationTurn): boolean => isUnmatched(turn?.expected, keysOf)
  const index = await workspace.index('prompt-submit')
  const cases = (await withStacks(conversations, folder, await workspace.index('session-start'))).flatMap(
    (conversation) => {
      const turns = conversation.turns.map((turn) => ({
        ...turn,
        expected: turn.expected?.flatMap(keysOf),
        fair: turn.fair?.flatMap(keysOf),
      }))
      return replay({ ...conversation, turns }, index, sensitivity).filter(
        ({ turn }) => !isLost(conversation.turns[turn]),
      )
    },
  )
  const prompts = conversations.flatMap(({ turns }) => turns).filter(({ slash }) => !slash)
  const labels = unique(prompts.flatMap(({ expected = [], fair = [] }) => [...expected, ...fair]))
  return {
    sensitivity,
    ...conversationFigures(cases, graph),
    unknownLabels: labels.filter((label) => keysOf(label).length === 0),
    leftOut: prompts.length - cases.length,
    cases,
  }
}

export function renderConversations(report: ConversationReport): string {
  return paragraphs(
    titled(['Turns', ...CONVERSATION_TITLES], [[report.turns, ...conversationCells(report)]]),
    colors.dim('A need is the first turn that expects an entry. --json lists every turn.'),
    unmatchedText(report, 'turn'),
  )
}
