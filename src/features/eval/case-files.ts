import { realpathSync } from 'node:fs'
import { Type } from '@sinclair/typebox'
import { basename, dirname } from 'pathe'
import { globSync } from 'tinyglobby'
import { messageOf, UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { isInside } from '../../base/paths.ts'
import { readText } from '../../base/read.ts'
import { oneLine } from '../../base/text.ts'
import { validated } from '../../base/validate.ts'
import { fieldsOf, isFields, parseJson, withoutNulls } from '../../base/values.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import type { Entry } from '../../entry/entry.ts'
import type { LabelledConversation } from './conversations.ts'
import { ConversationSchema } from './conversations.ts'
import { type FailureCase, FailureCaseSchema } from './failures.ts'
import { type PromptCase, PromptCaseSchema } from './prompt-case.ts'

const LARGEST_FILE = 32 * MEGABYTE
export const TriggerCaseSchema = Type.Object({ query: Type.String(), should_trigger: Type.Boolean() })
/** Fields whose values are compared with each other, or with slugs. */
const LABEL_FIELDS = ['kind', 'stack', 'conditions']
const EXAMPLE = '{"prompt": "…", "expected": ["plugin:skill"]}'

export type Cases =
  | { type: 'prompts'; cases: PromptCase[] }
  | { type: 'conversations'; cases: LabelledConversation[] }
  | { type: 'failures'; cases: FailureCase[] }

interface Item {
  value: unknown
  /** Where it is, for messages. */
  place: string
}

/** Tells the formats apart by the first cases. `skill` is what a `should_trigger` file is about. */
export function readCases(path: string, entries: Entry[], skill?: string): Cases {
  const items = itemsIn(path)
  const keys = items.slice(0, 2).flatMap(({ value }) => Object.keys(fieldsOf(value)))
  if (items.length === 0) throw new UserError(`${path} holds no cases. Write one on each line, such as ${EXAMPLE}.`)
  if (keys.includes('turns'))
    return {
      type: 'conversations',
      cases: items.map(({ value, place }) => validated(ConversationSchema, value, place)),
    }
  if (keys.includes('command'))
    return { type: 'failures', cases: items.map(({ value, place }) => validated(FailureCaseSchema, value, place)) }
  if (!keys.includes('query'))
    return { type: 'prompts', cases: items.map(({ value, place }) => validated(PromptCaseSchema, value, place)) }
  const owner = skill ?? ownerOf(path, entries)
  if (!owner) throw new UserError(`${path} is in no skill's folder. Name the skill that it tests with --skill.`)
  return { type: 'prompts', cases: triggerCases(items, owner) }
}

/** The cases of every `should_trigger` file in the skills' own folders. */
export function casesBesideSkills(entries: Entry[]): PromptCase[] {
  return entries.filter(hasFolder).flatMap(({ id, path }) =>
    globSync(['*.{json,jsonl}', '{eval,evals,test,tests}/*.{json,jsonl}'], { cwd: dirname(path), absolute: true })
      .sort()
      .filter((file) => readText(file, LARGEST_FILE)?.includes('"should_trigger"'))
      .flatMap((file) => triggerCases(itemsIn(file), id)),
  )
}

function triggerCases(items: Item[], skill: string): PromptCase[] {
  return items.map(({ value, place }) => {
    const { query, should_trigger: isWanted } = validated(TriggerCaseSchema, value, place)
    return {
      prompt: query,
      kind: 'trigger',
      ...(isWanted ? { expected: [skill] } : { expected: [], forbidden: [skill] }),
    }
  })
}

function hasFolder({ path }: Entry): boolean {
  return basename(path) === SKILL_FILE
}

function ownerOf(file: string, entries: Entry[]): string | undefined {
  const real = realpathSync(file)
  return entries.filter(hasFolder).find(({ path }) => isInside(realpathSync(dirname(path)), real))?.id
}

/** A JSON array, an object that holds one, or one JSON object on each line. */
function itemsIn(path: string): Item[] {
  const text = readText(path, LARGEST_FILE)
  if (text === undefined) throw new UserError(`${path} does not exist. Name a file of cases.`)
  const parse = (json: string, place: string): unknown => {
    try {
      return parseJson(json)
    } catch (error) {
      throw new UserError(`${place} is not valid JSON: ${oneLine(messageOf(error))}. A case looks like ${EXAMPLE}.`)
    }
  }
  const lines = text.split(/\r\n?|\n/).map((line, at) => ({ line: line.trim(), place: `${path}:${at + 1}` }))
  const filled = lines.filter(({ line }) => line)
  const isLines = filled.length === 0 || (filled.length > 1 && /^[^[{]|^\{.*\},?$/.test(filled[0]?.line ?? ''))
  if (isLines) return filled.map(({ line, place }) => ({ value: tidied(parse(line, place)), place }))

  const whole = parse(text, path)
  const list =
    'turns' in fieldsOf(whole)
      ? undefined
      : [whole, ...Object.values(fieldsOf(whole))].find((value) => Array.isArray(value) && isFields(value[0]))
  return [list ?? whole].flat().map((value, at) => ({ value: tidied(value), place: `${path}, case ${at + 1}` }))
}

/** A null counts as missing, and labels lose their case and padding. */
function tidied(value: unknown): unknown {
  if (!isFields(value)) return value
  const label = (text: unknown): unknown =>
    typeof text === 'string' ? text.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '') : text
  const given = Object.entries(withoutNulls(value))
  return Object.fromEntries(
    given.map(([key, field]) => [
      key,
      !LABEL_FIELDS.includes(key) ? field : Array.isArray(field) ? field.map(label) : label(field),
    ]),
  )
}
