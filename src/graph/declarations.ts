import type { TSchema } from '@sinclair/typebox'
import { isNode, LineCounter, parseDocument } from 'yaml'
import { didYouMean } from '../base/nearest.ts'
import { once } from '../base/once.ts'
import type { KeyPath } from '../base/values.ts'
import { type Fields, fieldsOf, isFields } from '../base/values.ts'
import type { Entry, Problem } from '../entry/entry.ts'
import { phrasesOf } from '../entry/frontmatter.ts'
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
  const block = fieldsOf(entry.reading.fields.metadata)[DECLARATION_KEY]
  if (block === undefined || block === null) return { declared: [], problems: [] }
  const source = within(frontmatterSource(entry), 'metadata', DECLARATION_KEY)
  if (!isFields(block))
    return {
      declared: [],
      problems: dropped(source, [], () => `"metadata.${DECLARATION_KEY}" must hold keys, such as topics.`),
    }

  const { value, problems } = salvage(
    DeclarationSchema,
    withLists(structuredClone(block), DeclarationSchema),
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
      gathered.problems.push(
        ...dropped(source, [], () => `No skill, command or agent is called "${id}".${didYouMean(id, ids)}`),
      )
  }
  return gathered
}

export function dropped(source: Source, keys: KeyPath, message: () => string, rule = DROPPED_DECLARATION): Problem[] {
  return source.problemAt(keys, rule, message)
}

function frontmatterSource({ path, reading }: Entry): Source {
  const lineCounter = new LineCounter()
  // The blank line stands for the opening fence.
  const parsed = once(() => parseDocument(`\n${reading.frontmatter}`, { lineCounter, uniqueKeys: false }))
  return sourceOf(path, (keys) => {
    const node = parsed().getIn(keys, true)
    return isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : undefined
  })
}
