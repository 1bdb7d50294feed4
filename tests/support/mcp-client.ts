import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { CLI, type Sandbox } from './sandbox.ts'

/** The SDK's client, connected to the built server in a sandbox. */
export async function connect(box: Sandbox, { args = [CLI, 'mcp'], env = {} } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    cwd: box.project,
    env: { ...box.env, ...env },
  })
  const client = new Client({ name: 'test', version: '1.0.0' })
  await client.connect(transport)

  async function ask(name: string, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: { ...input } })
    const text: string = Array.isArray(content) ? content[0].text : ''
    return { text, isError }
  }
  return {
    pid: transport.pid,
    close: () => client.close(),
    tools: async () => (await client.listTools()).tools,
    async call(name: string, input = {}) {
      const { text, isError } = await ask(name, input)
      if (isError) throw new Error(text)
      return JSON.parse(text)
    },
  }
}
