import type { TSchema } from '@sinclair/typebox'
import { didYouMean } from '../base/nearest.ts'
import { type Fields, fieldsOf, isFields } from '../base/values.ts'
import { phrasesOf } from '../claude/discovery/entries.ts'
import type { Entry, Problem } from '../entry/entry.ts'
import type { ConfigFile } from '../settings/file.ts'
import { DECLARATION_KEY, type Declaration, DeclarationSchema } from './declaration.ts'
import type { Resolver } from './names.ts'
import { type Source, salvage, sourceOf, within } from './salvage.ts'

const DROPPED_DECLARATION = 'dropped-declaration'

/** What one file declares about one entry. */
export interface Declared {
  subject: { key: string; plugin?: string }
  declaration: Declaration
  source: Source
}

export interface Gathered {
  declared: Declared[]
  problems: Problem[]
}

export function frontmatterDeclarations(entry: Entry): Gathered {
  const block = fieldsOf(entry.document.fields.metadata)[DECLARATION_KEY]
  if (block === undefined || block === null) return { declared: [], problems: [] }
  const file = sourceOf(entry.path, () => `\n${entry.document.frontmatter}`)
  const source = within(file, 'metadata', DECLARATION_KEY)
  if (!isFields(block))
    return {
      declared: [],
      problems: [dropped(source, [], `"metadata.${DECLARATION_KEY}" must hold keys, such as topics.`)],
    }

  const { value, problems } = salvage(
    DeclarationSchema,
    withLists(block, DeclarationSchema),
    source,
    DROPPED_DECLARATION,
  )
  return { declared: value ? [{ subject: entry, declaration: value, source }] : [], problems }
}

/** In frontmatter, people write `a, b` or nothing at all where the schema wants a list. */
function withLists(fields: Fields, schema: TSchema): Fields {
  const mended = Object.entries(fields).map(([key, value]) => {
    const wanted: TSchema | undefined = schema.properties?.[key]
    if (wanted?.type === 'array' && (typeof value === 'string' || value === null)) return [key, phrasesOf(value)]
    return [key, wanted && isFields(value) ? withLists(value, wanted) : value]
  })
  return Object.fromEntries(mended)
}

export interface Subjects {
  resolve: Resolver<Declared['subject']>
  ids: string[]
  /** True for an id of a plugin that is not here, which a settings file may well speak of. */
  isAbsent(id: string): boolean
}

export function configDeclarations(file: ConfigFile, { resolve, ids, isAbsent }: Subjects): Gathered {
  const gathered: Gathered = { declared: [], problems: [] }
  for (const [id, declaration] of Object.entries(file.config.declarations ?? {})) {
    const source = within(file, 'declarations', id)
    const subject = resolve(id)
    if (subject) gathered.declared.push({ subject, declaration, source })
    else if (!isAbsent(id))
      gathered.problems.push(dropped(source, [], `No skill, command or agent is called "${id}".${didYouMean(id, ids)}`))
  }
  return gathered
}

export function dropped(
  source: Source,
  keys: (string | number)[],
  message: string,
  rule = DROPPED_DECLARATION,
): Problem {
  return { rule, severity: 'error', path: source.path, line: source.lineOf(...keys), message }
}
