import { createRequire } from 'node:module'
import * as Type from '@sinclair/typebox'
import { join } from 'pathe'
import { flag } from '../base/schema.ts'
import { register, unregister } from '../claude/mcp-registration.ts'
import { defineOperation, type Operation } from './operation.ts'

/** A bundle of its own beside the CLI's, so that no other command pays for parsing the SDK. */
const serverBundle = (): string => join(__dirname, 'mcp.cjs')

const input = Type.Object({ readOnly: flag('Leave out the writing tools.') })
const optionsOf = (readOnly: boolean | undefined): string[] => (readOnly ? ['--read-only'] : [])

const serve = defineOperation({
  name: 'mcp',
  summary: 'Serve runbooks, contracts, search and queries over MCP on standard input and output',
  example: '--read-only',
  input,
  async run({ readOnly }, { place }) {
    const { main }: { main(args: string[]): Promise<void> } = createRequire(serverBundle())(serverBundle())
    await main(['--project', place.project, ...optionsOf(readOnly)])
    return {}
  },
  render: () => '',
})

const install = defineOperation({
  name: 'mcp install',
  summary: 'Register the MCP server with Claude Code for all your projects, in a way that survives updates',
  example: '--read-only',
  input,
  run: ({ readOnly = false }, context) => ({
    launcher: register(context, serverBundle(), optionsOf(readOnly)),
    readOnly,
  }),
  render: ({ readOnly }) =>
    `Registered the ${readOnly ? 'read-only ' : ''}MCP server skill-graph. Its tools appear in the next Claude Code session.`,
})

const uninstall = defineOperation({
  name: 'mcp uninstall',
  summary: 'Remove the MCP server from Claude Code. Runbooks stay',
  example: '',
  input: Type.Object({}),
  run: (_, context) => ({ removed: unregister(context) }),
  render: ({ removed }) => (removed ? 'Removed the MCP server skill-graph.' : 'The MCP server was not registered.'),
})

export const operations: Operation[] = [serve, install, uninstall]
