import { visit } from 'jsonc-parser'
import { isAbsolute } from 'pathe'
import { messageOf } from '../base/errors.ts'
import type { Files } from '../base/files.ts'
import { textAt } from '../base/files.ts'
import { LONGEST_ECHO } from '../base/nearest.ts'
import { once } from '../base/once.ts'
import { shorten } from '../base/text.ts'
import type { KeyPath } from '../base/values.ts'
import type { Problem } from '../entry/entry.ts'
import type { Source } from '../graph/salvage.ts'
import { salvage, sourceOf } from '../graph/salvage.ts'
import { LARGEST_SETTINGS, parseSettings, unlessTooDeep } from './reader.ts'
import type { Config } from './schema.ts'
import { ConfigSchema } from './schema.ts'

/** A skill-graph.json, checked against its schema. */
export interface ConfigFile extends Source {
  config: Config
  problems: Problem[]
}

const RULE = 'invalid-settings'

/** Never throws: what is wrong is left out of `config` and named in `problems`. */
export function readConfig(files: Files, path: string): ConfigFile {
  try {
    const text = textAt(files, path, LARGEST_SETTINGS) ?? ''
    const source = jsonSource(path, text)
    const { value = {}, problems } = unlessTooDeep(path, () =>
      salvage(ConfigSchema, parseSettings(path, text), source, RULE),
    )
    const unplaced = Object.keys(value.projects ?? {})
      .filter((key) => !isAbsolute(key))
      .flatMap((key) =>
        source.problemAt(
          ['projects', key],
          RULE,
          () => `"${shorten(key, LONGEST_ECHO)}" in "projects" must be the project's full path.`,
        ),
      )
    return { ...source, config: value, problems: [...problems, ...unplaced] }
  } catch (error) {
    const problem: Problem = { rule: RULE, severity: 'error', path, message: messageOf(error) }
    return { ...jsonSource(path, ''), config: {}, problems: [problem] }
  }
}

/** One pass notes the line of every value, so that asking for many costs no more than asking for one. */
function jsonSource(path: string, text: string): Source {
  const lines = once(() => {
    const found = new Map<string, number>()
    const note = (line: number, keys: () => KeyPath): void => void found.set(keys().join('\n'), line + 1)
    visit(text, {
      onObjectBegin: (_offset, _length, line, _column, keys) => note(line, keys),
      onArrayBegin: (_offset, _length, line, _column, keys) => note(line, keys),
      onLiteralValue: (_value, _offset, _length, line, _column, keys) => note(line, keys),
    })
    return found
  })
  return sourceOf(path, (keys) => lines().get(keys.join('\n')))
}
