import { realpathSync } from 'node:fs'
import * as Type from '@sinclair/typebox'
import { basename, dirname } from 'pathe'
import { messageOf, UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { isInside } from '../../base/paths.ts'
import { readText, statOf } from '../../base/read.ts'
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
const TRIGGER_KEY = /"should[_-]?(?:not[_-]?)?trigger"/i
const EVALS_FILE = 'evals.json'
const YES_OR_NO = new Map(Object.entries({ true: true, yes: true, false: false, no: false }))
/** Fields whose values are compared with each other, or with slugs. */
const LABEL_FIELDS = ['kind', 'stack', 'conditions']
const EXAMPLE = '{"prompt": "…", "expected": ["plugin:skill"]}'
const TRIGGER_EXAMPLE = '{"query": "…", "should_trigger": true}'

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
  const items = itemsIn(path, EXAMPLE)
  const keys = items.slice(0, 2).flatMap(({ value }) => Object.keys(fieldsOf(value)))
  if (items.length === 0) throw new UserError(`${path} holds no cases. Write one on each line, such as ${EXAMPLE}.`)
  if (keys.includes('turns'))
    return {
      type: 'conversations',
      cases: items.map(({ value, place }) => validated(ConversationSchema, value, place)),
    }
  if (keys.includes('command'))
    return { type: 'failures', cases: items.map(({ value, place }) => validated(FailureCaseSchema, value, place)) }
  const isOfTriggers =
    keys.some((key) => key === 'query' || TRIGGER_KEY.test(`"${key}"`)) ||
    (basename(path) === EVALS_FILE && !keys.includes('expected'))
  if (!isOfTriggers)
    return { type: 'prompts', cases: items.map(({ value, place }) => validated(PromptCaseSchema, value, place)) }
  const owner = skill ?? ownerOf(path, entries)
  if (!owner) throw new UserError(`${path} is in no skill's folder. Name the skill that it tests with --skill.`)
  return { type: 'prompts', cases: triggerCases(items, owner, path) }
}

/** The cases in a file beside a skill. None where the file is about something else. */
export function triggerCasesIn(path: string, skill: string): PromptCase[] {
  const isNamed = /eval|trigger/i.test(basename(path))
  // A large data file that the skill ships is not worth reading.
  if (!isNamed && (statOf(path)?.size ?? 0) > MEGABYTE) return []
  const text = readText(path, LARGEST_FILE) ?? ''
  if (isNamed && !text.trim()) throw new UserError(`${path} is empty.`)
  if (basename(path) === EVALS_FILE || TRIGGER_KEY.test(text))
    return triggerCases(itemsIn(path, TRIGGER_EXAMPLE), skill, path)
  // A file that is named like one of cases may be too damaged to show its keys.
  if (isNamed) itemsIn(path, TRIGGER_EXAMPLE)
  return []
}

/** Each prompt of an evals.json is a task for its skill, unless it says otherwise. */
function triggerCases(items: Item[], skill: string, path: string): PromptCase[] {
  const usual = basename(path) === EVALS_FILE ? true : undefined
  return items.map(({ value, place }) => {
    const { query, prompt, should_trigger, shouldTrigger } = fieldsOf(value)
    const flag = should_trigger ?? shouldTrigger ?? usual
    const given = { query: query ?? prompt, should_trigger: YES_OR_NO.get(String(flag).trim().toLowerCase()) ?? flag }
    const { query: text, should_trigger: isWanted } = validated(TriggerCaseSchema, given, place)
    return {
      prompt: text,
      kind: 'trigger',
      ...(isWanted ? { expected: [skill] } : { expected: [], forbidden: [skill] }),
    }
  })
}

export function hasFolder({ path }: Entry): boolean {
  return basename(path) === SKILL_FILE
}

function ownerOf(file: string, entries: Entry[]): string | undefined {
  const real = realpathSync(file)
  return entries.filter(hasFolder).find(({ path }) => isInside(realpathSync(dirname(path)), real))?.id
}

/** A JSON array, an object that holds some, or one JSON object on each line. */
function itemsIn(path: string, example: string): Item[] {
  const text = readText(path, LARGEST_FILE)
  if (text === undefined) throw new UserError(`${path} does not exist. Name a file of cases.`)
  const parse = (json: string, place: string): unknown => {
    try {
      return parseJson(json)
    } catch (error) {
      throw new UserError(`${place} is not valid JSON: ${oneLine(messageOf(error))}. A case looks like ${example}.`)
    }
  }
  const lines = text.split(/\r\n?|\n/).map((line, at) => ({ line: line.trim(), place: `${path}:${at + 1}` }))
  const filled = lines.filter(({ line }) => line)
  const isLines = filled.length === 0 || (filled.length > 1 && /^[^[{]|^\{.*\},?$/.test(filled[0]?.line ?? ''))
  if (isLines) return filled.map(({ line, place }) => ({ value: tidied(parse(line, place)), place }))

  return casesHeldBy(parse(text, path)).map((value, at) => ({ value: tidied(value), place: `${path}, case ${at + 1}` }))
}

function casesHeldBy(whole: unknown): unknown[] {
  if (!isFields(whole) || ['turns', 'prompt', 'query'].some((key) => key in whole)) return [whole].flat()
  const lists = Object.entries(whole).flatMap(([key, list]) => (Array.isArray(list) ? [{ key, list }] : []))
  // Some authors keep one list of prompts that should trigger, and another of those that should not.
  const prompts = lists.flatMap(({ key, list }) => {
    const says = TRIGGER_KEY.test(`"${key}"`) ? { should_trigger: !/not/i.test(key) } : undefined
    const items = list.map((item) => (says ? { ...says, ...(isFields(item) ? item : { query: item }) } : item))
    return items.some((item) => 'prompt' in fieldsOf(item) || 'query' in fieldsOf(item)) ? items : []
  })
  if (prompts.length > 0 || (lists.length > 0 && lists.every(({ list }) => list.length === 0) && !('command' in whole)))
    return prompts
  return lists.find(({ list }) => isFields(list[0]))?.list ?? [whole]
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
