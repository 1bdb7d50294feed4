import { once } from 'node:events'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js'
import { PRODUCT_VERSION } from '../base/version.ts'
import type { Place } from '../claude/place.ts'
import { OWN_SCOPES, settingsIn } from '../features/contracts/settings.ts'
import type { Context } from '../operations/operation.ts'
import { openLiveWorkspace } from '../workspace/live.ts'
import { callTool, offeredTools, type Service } from './call.ts'
import { asToolCall } from './tools.ts'

const INSTRUCTIONS =
  'Search over all installed skills, saved procedures (runbooks) and typed skill chains. Before a recurring task, try skills_recall. To compose skills, use route_task, then get_skill_instructions for each step.'

/** Answers on standard input and output until the client closes them. */
export async function serve(front: Context, { readOnly = false }: { readOnly?: boolean }): Promise<void> {
  const service: Service = {
    context: { ...front, command: (...args) => asToolCall(args) ?? front.command(...args) },
    live: openLiveWorkspace(front.place),
    whyReadOnly: () => (readOnly ? 'it was started with --read-only' : readOnlyInSettings(front.place)),
  }
  // The low-level server takes our JSON Schemas as they are; the high-level one wants them again in zod.
  const server = new Server(
    { name: 'skill-graph', version: PRODUCT_VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  )
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: offeredTools(service).map(({ name, description, input, writes }) => ({
      name,
      description,
      inputSchema: input,
      annotations: { readOnlyHint: !writes, openWorldHint: false },
    })),
  }))

  // Calls take turns, so each sees what the one before it wrote.
  let last: Promise<unknown> = Promise.resolve()
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const answer = last.then(() => callTool(params.name, params.arguments ?? {}, service))
    last = answer
    const { text, error } = await answer
    // The specification makes an unknown tool an error of the protocol, and a tool's own failure a result.
    if (error === 'unknown-tool') throw new McpError(ErrorCode.InvalidParams, text)
    return { content: [{ type: 'text', text }], isError: error !== undefined }
  })
  await server.connect(new StdioServerTransport())
  await once(process.stdin, 'close')
}

/** Why the settings remove the writing tools, if they do. A broken file counts too, since it may have been meant to. */
function readOnlyInSettings(place: Place): string | undefined {
  for (const scope of OWN_SCOPES) {
    const { path, config, problems } = settingsIn(place, scope)
    if (config.mcp?.readOnly) return `mcp.readOnly is set in ${path}`
    const doubt = problems.find(({ message }) => message.startsWith('"mcp') || message.startsWith(path))
    if (doubt) return `its settings cannot be understood: ${doubt.message}`
  }
  return undefined
}
