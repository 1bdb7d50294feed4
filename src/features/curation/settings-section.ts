import { UserError } from '../../base/errors.ts'
import { nodeFiles } from '../../base/read.ts'
import { type ConfigFile, readConfig } from '../../settings/file.ts'
import type { Config } from '../../settings/schema.ts'

/** Reads a settings file for a command that lives on one key of it, and so must not go on with a part dropped. */
export function readSection(path: string, key: keyof Config): ConfigFile {
  const file = readConfig(nodeFiles, path)
  const fault = file.problems.find(({ line, message }) => line === undefined || message.includes(`"${key}`))
  if (!fault) return file
  throw new UserError(fault.line === undefined ? fault.message : `${path}:${fault.line}: ${fault.message}`)
}
