import { Type } from '@sinclair/typebox'
import { CLOSED, dictionary, flag } from '../base/schema.ts'

const values = dictionary(Type.Unknown())

/** The keys of skill-graph.json that serve contracts and the MCP server. */
export const contractSettings = {
  tenants: Type.Optional(
    dictionary(dictionary(values), { description: 'Parameter values by tenant, then by skill id, then by name.' }),
  ),
  preferences: Type.Optional(
    Type.Object(
      { global: Type.Optional(values), skills: Type.Optional(dictionary(values, { description: 'By skill id.' })) },
      CLOSED,
    ),
  ),
  trustedRoots: Type.Optional(
    Type.Array(Type.String(), { description: 'State folder only: more folders that links to skills may lead into.' }),
  ),
  mcp: Type.Optional(Type.Object({ readOnly: flag('Removes the writing tools.') }, CLOSED)),
}
