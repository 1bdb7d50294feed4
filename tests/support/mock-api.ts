import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** What the model does in one turn: say something, or call a tool. */
export type Turn = string | { name: string; input: object }

/** A Messages API on loopback that plays `script` and keeps the requests. Once spent, it says "done". */
export async function startMockApi(script: Turn[]) {
  const turns = [...script]
  const requests: { at: number; body: { messages: unknown[]; tools: { name: string }[] } }[] = []
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || '{}')
    if (!request.url?.startsWith('/v1/messages') || request.url.includes('count_tokens')) {
      response.writeHead(200, { 'content-type': 'application/json' }).end('{"input_tokens":10}')
      return
    }
    // Side requests, such as for a title, offer no tools.
    const isMain = body.tools?.length > 0
    if (isMain) requests.push({ at: performance.now(), body })
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of eventsFor((isMain && turns.shift()) || 'done', body.model))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    response.end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = server.address()
  return {
    url: `http://127.0.0.1:${typeof address === 'object' && address?.port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  }
}

function eventsFor(turn: Turn, model: string) {
  const isText = typeof turn === 'string'
  const usage = { input_tokens: 10, output_tokens: 1 }
  const block = isText
    ? { type: 'text', text: '' }
    : { type: 'tool_use', id: `toolu_${randomUUID()}`, name: turn.name, input: {} }
  const delta = isText
    ? { type: 'text_delta', text: turn }
    : { type: 'input_json_delta', partial_json: JSON.stringify(turn.input) }
  return [
    {
      type: 'message_start',
      message: { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: isText ? 'end_turn' : 'tool_use' }, usage },
    { type: 'message_stop' },
  ]
}
