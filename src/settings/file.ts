import { messageOf, UserError } from '../base/errors.ts'
import { withLock } from '../base/lock.ts'
import { MEGABYTE, readText } from '../base/read.ts'
import { lineAt } from '../base/text.ts'
import { type Fields, isFields, jsonText, parseJson } from '../base/values.ts'
import { writeFile } from '../base/write.ts'
import type { Problem } from '../entry/entry.ts'
import { type Source, salvage, sourceOf } from '../graph/salvage.ts'
import { LARGEST_SETTINGS_MB } from './reader.ts'
import { CONFIG_VERSION, type Config, ConfigSchema } from './schema.ts'

export interface ConfigFile extends Source {
  config: Config
  problems: Problem[]
}

const RULE = 'invalid-settings'

/** Never throws: what is wrong is left out of `config` and named in `problems`. A missing file is an empty one. */
export function readConfig(path: string): ConfigFile {
  try {
    const { text, fields } = readRaw(path)
    const source = sourceOf(path, () => text)
    if (Object.keys(fields).length === 0) return { ...source, config: {}, problems: [] }
    const { value = {}, problems } = salvage(ConfigSchema, fields, source, RULE)
    return { ...source, config: value, problems }
  } catch (error) {
    const problem: Problem = { rule: RULE, severity: 'error', path, message: messageOf(error) }
    return { ...sourceOf(path, () => ''), config: {}, problems: [problem] }
  }
}

/** Changes the file as written, so keys that we do not know stay. Refuses a file that is not JSON. */
export function updateConfig(path: string, change: (fields: Fields) => void): Promise<void> {
  return withLock(`${path}.lock`, () => {
    const { fields } = readRaw(path)
    change(fields)
    writeFile(path, jsonText({ version: CONFIG_VERSION, ...fields }))
  })
}

function readRaw(path: string): { text: string; fields: Fields } {
  const text = readText(path, LARGEST_SETTINGS_MB * MEGABYTE) ?? ''
  const fields = text.trim() === '' ? {} : parseOrExplain(path, text)
  if (!isFields(fields)) throw new UserError(`${path} must hold one JSON object. Wrap its settings in { }.`)
  return { text, fields }
}

function parseOrExplain(path: string, text: string): unknown {
  try {
    return parseJson(text)
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1]
    const line = position ? `:${lineAt(text, Number(position) + text.length - text.trimStart().length)}` : ''
    throw new UserError(
      `${path}${line} is not valid JSON (${messageOf(error)}). Save it as UTF-8, without comments or trailing commas.`,
    )
  }
}
