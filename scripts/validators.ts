/** Compiles every schema ahead, so that no bundle holds ajv or makes code while it runs. */

import type { TSchema } from '@sinclair/typebox'
import { Ajv } from 'ajv'
import standaloneCode from 'ajv/dist/standalone/index.js'
import type { Plugin } from 'esbuild'
import { uniqueBy } from '../src/base/collections.ts'
import { digestOf } from '../src/base/hash.ts'
import { oncePerKey } from '../src/base/once.ts'
import { AJV_OPTIONS } from '../src/base/validator.ts'
import { HostFactsSchema } from '../src/claude/probe/record.ts'
import { TriggerCaseSchema } from '../src/features/eval/case-files.ts'
import { ConversationSchema } from '../src/features/eval/conversations.ts'
import { FailureCaseSchema } from '../src/features/eval/failures.ts'
import { PromptCaseSchema } from '../src/features/eval/prompt-case.ts'
import { DeclarationSchema } from '../src/graph/declaration.ts'
import { TOOLS } from '../src/mcp/tools.ts'
import { portableOperations } from '../src/module/operations.ts'
import { loadOperations } from '../src/operations/registry.ts'
import { ConfigSchema } from '../src/settings/schema.ts'

/**
 * Makes a schema refer to one check for each kind of text, number or list of them. Most of those recur, and the host
 * parses all that the module holds at each session start. Objects stay in place, since messages look up their keys.
 */
function withSharedValues(ajv: Ajv): (schema: TSchema) => TSchema {
  const isValue = (part: Partial<TSchema> | undefined): boolean =>
    ['string', 'number', 'integer', 'boolean'].includes(part?.type) || (part?.type === 'array' && isValue(part.items))
  const referTo = oncePerKey((json: string) => {
    ajv.addSchema(JSON.parse(json), `value-${digestOf(json)}`)
    return { $ref: `value-${digestOf(json)}` }
  })
  const isNote = (key: string, value: unknown): boolean => key === 'description' && typeof value === 'string'
  return (schema) =>
    JSON.parse(
      JSON.stringify(schema, (key, part) =>
        key && isValue(part)
          ? referTo(JSON.stringify(part, (inner, value) => (isNote(inner, value) ? undefined : value)))
          : part,
      ),
    )
}

/** Replaces src/base/validator.ts. A validator is found by its schema's digest. */
export function precompiled(schemas: TSchema[]): Plugin {
  const ajv = new Ajv({ ...AJV_OPTIONS, inlineRefs: false, code: { source: true, esm: true } })
  const shared = withSharedValues(ajv)
  const digests = uniqueBy(schemas, (schema) => JSON.stringify(schema)).map((schema) => {
    const digest = digestOf(JSON.stringify(schema))
    ajv.addSchema(shared(schema), digest)
    return digest
  })
  const contents = `${standaloneCode(ajv, Object.fromEntries(digests.map((digest, at) => [`check${at}`, digest])))}
    import { digestOf } from './hash.ts'
    import { oncePerObject } from './once.ts'
    const validators = { ${digests.map((digest, at) => `'${digest}': check${at}`)} }
    export const validatorOf = oncePerObject((schema) => {
      const validator = validators[digestOf(JSON.stringify(schema))]
      if (!validator) throw new Error('A schema is missing from scripts/validators.ts.')
      return validator
    })`
  return {
    name: 'precompiled-validators',
    setup: (build) => build.onLoad({ filter: /src[\\/]base[\\/]validator\.ts$/ }, () => ({ contents })),
  }
}

/** What discovery and the compiler check. */
export const CORE_SCHEMAS: TSchema[] = [ConfigSchema, DeclarationSchema, HostFactsSchema]

export const MODULE_SCHEMAS: TSchema[] = [...CORE_SCHEMAS, ...(await portableOperations()).map(({ input }) => input)]

export const ALL_SCHEMAS: TSchema[] = [
  ...CORE_SCHEMAS,
  FailureCaseSchema,
  PromptCaseSchema,
  ConversationSchema,
  TriggerCaseSchema,
  ...(await loadOperations()).map(({ input }) => input),
  ...TOOLS.map(({ input }) => input),
]
