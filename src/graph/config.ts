import { type Static, Type } from '@sinclair/typebox'
import { CLOSED, dictionary, flag, oneOf } from '../base/schema.ts'
import { HOOK_NAMES } from '../index/format.ts'
import { RUNTIMES } from '../state/settings.ts'
import { SENSITIVITIES } from '../suggest/situation.ts'
import { CatalogAdditionsSchema } from './catalog.ts'
import { contractSettings } from './config-contracts.ts'
import { librarySettings } from './config-library.ts'
import { DeclarationSchema } from './declaration.ts'

export const CONFIG_VERSION = 1

const MuteSchema = Type.Object(
  {
    all: Type.Optional(Type.Boolean()),
    entries: Type.Optional(Type.Array(Type.String())),
    plugins: Type.Optional(Type.Array(Type.String())),
    hooks: Type.Optional(Type.Array(oneOf(HOOK_NAMES))),
  },
  CLOSED,
)

const hookSettings = {
  sensitivity: Type.Optional(oneOf(SENSITIVITIES, { description: 'How readily the prompt hook speaks.' })),
  notice: flag('Show the user one line about each suggestion.'),
  runtime: Type.Optional(oneOf(RUNTIMES, { description: '"scripts" switches the in-process module off.' })),
  mute: Type.Optional(MuteSchema),
}

/** skill-graph.json, in a project or library root and in the state folder. */
export const ConfigSchema = Type.Object(
  {
    $schema: Type.Optional(Type.String()),
    version: Type.Optional(Type.Literal(CONFIG_VERSION)),
    ...hookSettings,
    projects: Type.Optional(
      dictionary(Type.Object(hookSettings, CLOSED), { description: 'State folder only: settings by project path.' }),
    ),
    catalog: Type.Optional(CatalogAdditionsSchema),
    declarations: Type.Optional(dictionary(DeclarationSchema, { description: 'By the id of the entry.' })),
    retentionDays: Type.Optional(
      Type.Integer({ minimum: 1, description: 'State folder only: how long logs are kept.' }),
    ),
    ...librarySettings,
    ...contractSettings,
  },
  { title: 'skill-graph.json', ...CLOSED },
)
export type Config = Static<typeof ConfigSchema>
