import type { TObject } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { CLOSED } from '../base/schema.ts'
import { plural } from '../base/text.ts'
import { type Fields, objectsIn } from '../base/values.ts'
import { entriesOf, typedSkills } from '../features/contracts/skills.ts'
import type { Graph } from '../graph/graph.ts'
import { operations as contracts } from '../operations/contract.ts'
import type { Operation } from '../operations/operation.ts'
import { query } from '../operations/query.ts'
import { operations as runbooks } from '../operations/runbook.ts'
import { operations as searches } from '../operations/search.ts'

interface ToolDefinition {
  /** The CLI words of the operation behind it. */
  words: string
  /** `routing` finds out what to do; `work` fetches or saves the procedure itself. */
  class: 'routing' | 'work'
  writes?: 'skills' | 'log'
  /** Input that the tool always has. */
  fixed?: Fields
  description?: string
  /** Says what a thin answer leaves out, and which tool has it. */
  note?(result: Fields, input: Fields, graph: Graph): string | undefined
}

const EVERYTHING = 'list_skills {"all":true} lists every installed skill, command and agent'

function unlisted(what: string, listed: number, graph: Graph, rest: string): string | undefined {
  const { length } = entriesOf(graph)
  return listed < length ? `This covers only ${what}, among ${plural(length, 'entry', 'entries')}. ${rest}.` : undefined
}

const ifNoHit =
  (advice: string): ToolDefinition['note'] =>
  ({ results }) =>
    objectsIn(results).length === 0 ? `No installed entry matches closely enough. ${advice}.` : undefined

const TABLE: Record<string, ToolDefinition> = {
  skills_create: { words: 'runbook create', class: 'work', writes: 'skills' },
  skills_update: { words: 'runbook update', class: 'work', writes: 'skills' },
  skills_undo: { words: 'runbook undo', class: 'work', writes: 'skills' },
  skills_get: {
    words: 'runbook get',
    class: 'work',
    description:
      'Read a runbook: its fields, steps, links, attachments and revision. For any other skill, use get_skill_instructions',
  },
  skills_list: {
    words: 'runbook list',
    class: 'routing',
    description:
      'List saved runbooks only, or the deleted ones, or the skills that concern a file or URL. For other installed skills, use list_skills with all, or skills_search',
    note: ({ total }, { file, deleted }, graph) =>
      file || deleted
        ? undefined
        : unlisted('saved runbooks', Number(total), graph, `${EVERYTHING}, and skills_search finds one`),
  },
  skills_delete: { words: 'runbook delete', class: 'work', writes: 'skills' },
  skills_restore: { words: 'runbook restore', class: 'work', writes: 'skills' },
  skills_search: {
    words: 'search',
    class: 'routing',
    fixed: { broad: false },
    description:
      'Search all installed skills, commands, agents and runbooks for close matches. For loose ones, use skills_recall',
    note: ifNoHit('skills_recall also gives loose matches'),
  },
  skills_recall: {
    words: 'search',
    class: 'routing',
    fixed: { broad: true },
    description: 'Recall any skill or runbook that may help with a task: broader than skills_search',
    note: ifNoHit(EVERYTHING),
  },
  skills_bump_usage: { words: 'runbook bump', class: 'work', writes: 'log' },
  skills_link: { words: 'runbook link', class: 'work', writes: 'skills' },
  // A model must not copy files from wherever this process can read.
  skills_attach: { words: 'runbook attach', class: 'work', writes: 'skills', fixed: { file: undefined } },
  list_skills: {
    words: 'contract list',
    class: 'routing',
    description:
      'List only the skills that declare a typed contract; with all, every installed skill, command and agent. For runbooks use skills_list, and to find a skill for a task, skills_search',
    note({ total, skills }, { all }, graph) {
      if (!all)
        return unlisted(
          'skills with a contract',
          typedSkills(graph).length,
          graph,
          `${EVERYTHING}, and skills_list the runbooks`,
        )
      const { length } = objectsIn(skills)
      return length < Number(total) ? `These are the first ${length}. Raise limit, or use skills_search.` : undefined
    },
  },
  get_contract: { words: 'contract get', class: 'routing' },
  get_skill_instructions: { words: 'contract instructions', class: 'work' },
  get_preferences: { words: 'contract preferences', class: 'work' },
  route_task: {
    words: 'contract route',
    class: 'routing',
    description:
      'Find the ordered chain of skills that produces a type, and the rival producers. It covers only skills with a contract; for the rest, use skills_search',
  },
  validate_chain: { words: 'contract validate', class: 'routing' },
  traverse_dependencies: { words: 'contract traverse', class: 'routing' },
  impact_analysis: { words: 'contract impact', class: 'routing' },
  run_query: { words: 'query', class: 'routing' },
}

export interface Tool extends ToolDefinition {
  name: string
  description: string
  operation: Operation
  input: TObject
}

const OPERATIONS: Operation[] = [...runbooks, ...contracts, ...searches, query]

export const TOOLS: Tool[] = Object.entries(TABLE).flatMap(([name, row]) =>
  OPERATIONS.filter((operation) => operation.name === row.words).map((operation) => {
    // `library` is left out, as it would read any folder. Unknown fields are refused, so that a misspelt one is noticed.
    const input = Type.CloneType(Type.Omit(operation.input, ['library', ...Object.keys(row.fixed ?? {})]), CLOSED)
    return { name, description: operation.summary, ...row, operation, input }
  }),
)

/** A command line of ours as the tool call that does the same, if there is one. */
export function asToolCall(args: string[]): string | undefined {
  const tool = TOOLS.find(({ words }) => words.split(' ').every((word, at) => word === args[at]))
  if (!tool) return undefined
  const positional = [...(tool.operation.positional ?? [])]
  const fields = args
    .slice(tool.words.split(' ').length)
    .map((arg): [string, unknown] => (arg.startsWith('--') ? [arg.slice(2), true] : [positional.shift() ?? '', arg]))
  const fits = fields.every(([name, value]) => tool.input.properties[name]?.type === typeof value)
  return fits ? `${tool.name} ${JSON.stringify(Object.fromEntries(fields))}` : undefined
}
