import { readdirSync } from 'node:fs'

/** Empty where there is no folder that can be read. */
export function namesIn(folder: string, { recursive = false } = {}): string[] {
  try {
    return readdirSync(folder, { recursive, encoding: 'utf8' })
  } catch {
    return []
  }
}
