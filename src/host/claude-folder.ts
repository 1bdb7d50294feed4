import { join } from 'node:path'
import { unique } from '../base/collections.ts'
import { fieldsOf, listOf } from '../base/values.ts'
import { ENTRY_KINDS } from '../index/card.ts'
import type { Disk } from './disk.ts'
import { agentsIn, commandsIn, skillsIn } from './entries.ts'
import type { Entry, Scope } from './inventory.ts'
import { RESERVED_SKILL } from './reserved.ts'
import type { Found } from './settle.ts'

/** Reads the config folder, or a project's `.claude`. */
export function readClaudeFolder(disk: Disk, folder: string, scope: Scope): Found {
  const owner = { scope }
  const skills = skillsIn(disk, join(folder, 'skills'), owner)
  const entries = [
    ...skills.filter((skill) => skill.name !== RESERVED_SKILL),
    ...commandsIn(disk, join(folder, 'commands'), owner),
    ...agentsIn(disk, join(folder, 'agents'), owner),
  ]
  const rules = disk.json(join(folder, 'skills', 'skill-rules.json')) ?? {}
  return {
    entries: entries.map((entry) => withKeywords(entry, fieldsOf(rules.skills ?? rules)[entry.id])),
    roots: ENTRY_KINDS.map((kind) => ({ path: join(folder, `${kind}s`), kind, scope })),
  }
}

/** skill-rules.json is the format of a widely copied activation hook. Its patterns are never run. */
function withKeywords(entry: Entry, rule: unknown): Entry {
  const keywords = listOf(fieldsOf(fieldsOf(rule).promptTriggers).keywords)
  return keywords.length > 0 ? { ...entry, triggers: unique([...entry.triggers, ...keywords]) } : entry
}
