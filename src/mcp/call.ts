import { unique } from '../base/collections.ts'
import { codeOf, messageOf, UserError } from '../base/errors.ts'
import { unknownChoice } from '../base/nearest.ts'
import { rounded, sum } from '../base/numbers.ts'
import { statOf } from '../base/read.ts'
import { violationsOf } from '../base/validate.ts'
import { type Fields, fieldsOf, isFields, withoutNulls } from '../base/values.ts'
import { resolverFor } from '../features/contracts/skills.ts'
import { logEvent } from '../features/usage/logs.ts'
import type { Graph } from '../graph/graph.ts'
import { IndexError } from '../index/format.ts'
import type { Context } from '../operations/operation.ts'
import type { LiveWorkspace } from '../workspace/live.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { TOOLS, type Tool } from './tools.ts'

/** The usual rule of thumb for English text and JSON. */
const BYTES_PER_TOKEN = 4
const MOST_LOGGED_KEYS = 50

export interface Service {
  context: Context
  live: LiveWorkspace
  /** Why the writing tools are off, if they are. */
  whyReadOnly(): string | undefined
}

class CallError extends UserError {
  constructor(
    readonly code: 'unknown-tool' | 'read-only' | 'invalid-input',
    message: string,
  ) {
    super(message)
  }
}

interface CallOutcome {
  text: string
  /** Only the error's code is logged, since its message may quote the caller. */
  error?: string
  entries: { key: string; path?: string }[]
}

export function offeredTools({ whyReadOnly }: Service): Tool[] {
  return whyReadOnly() ? TOOLS.filter(({ writes }) => !writes) : TOOLS
}

/** Never rejects: a failure is an answer that names its cause. */
export async function callTool(
  name: string,
  input: Fields,
  service: Service,
): Promise<{ text: string; error?: string }> {
  const start = performance.now()
  const tool = TOOLS.find((candidate) => candidate.name === name)
  const { text, error, entries } = await attempt(tool, name, withoutNulls(input), service).catch(
    (thrown): CallOutcome => ({
      text: messageOf(thrown),
      error: codeOf(thrown) ?? (thrown instanceof UserError ? 'refused' : 'unexpected'),
      entries: [],
    }),
  )
  const fileBytes = sum(unique(entries.flatMap(({ path }) => path ?? [])).map((path) => statOf(path)?.size ?? 0))
  await logEvent(service.context, {
    type: 'call',
    tool: tool?.name ?? 'unknown',
    class: tool?.class ?? 'routing',
    keys: entries.map(({ key }) => key),
    ms: rounded(performance.now() - start, 1),
    tokens: tokensOf(Buffer.byteLength(text)),
    fileTokens: tool?.writes || fileBytes === 0 ? undefined : tokensOf(fileBytes),
    error,
    // A full disk must not cost the answer.
  }).catch((thrown) => service.context.progress(`The call was not logged: ${messageOf(thrown)}`))
  return { text, error }
}

async function attempt(tool: Tool | undefined, name: string, input: Fields, service: Service): Promise<CallOutcome> {
  if (!tool)
    throw new CallError(
      'unknown-tool',
      unknownChoice(
        'tool',
        name,
        offeredTools(service).map((one) => one.name),
      ),
    )
  const reason = tool.writes && service.whyReadOnly()
  if (reason) throw new CallError('read-only', `${name} writes, and this server is read-only, as ${reason}`)
  const violations = violationsOf(tool.input, input).map(({ message }) => message())
  if (violations.length > 0)
    throw new CallError(
      'invalid-input',
      `${violations.slice(0, 5).join(' ')} ${name} takes: ${Object.keys(tool.input.properties).join(', ')}.`,
    )

  const { context, live } = service
  const run = async (workspace: Workspace): Promise<CallOutcome> => {
    const before = await workspace.graph()
    const result = await tool.operation.run({ ...input, ...tool.fixed }, { ...context, workspace })
    // On some systems the watch events of our own write arrive after the next call. A reload that fails, as on a full
    // disk, must not report a change that was made as failed.
    const reloaded = (): Promise<Graph> => live.reload().then((fresh) => fresh.graph())
    const after = tool.writes === 'skills' ? await reloaded().catch(() => before) : before
    const note = tool.note?.(fieldsOf(result), input, after)
    return {
      text: JSON.stringify(note ? { ...fieldsOf(result), note } : result),
      entries: entriesIn(result, [after, before]),
    }
  }
  return run(await live.current()).catch(async (thrown) => {
    if (thrown instanceof IndexError) return run(await live.reload({ force: true }))
    throw thrown
  })
}

const tokensOf = (bytes: number): number => Math.ceil(bytes / BYTES_PER_TOKEN)

/** The entries that a result names. Only ids of the map can get into the log this way. */
function entriesIn(result: unknown, graphs: Graph[]): CallOutcome['entries'] {
  const nodes = unique(idsIn(result))
    .slice(0, MOST_LOGGED_KEYS)
    .flatMap((id) => graphs.flatMap((graph) => resolverFor(graph)(id) ?? []).slice(0, 1))
  return unique(nodes)
}

function idsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(idsIn)
  if (!isFields(value)) return []
  return [...(typeof value.id === 'string' ? [value.id] : []), ...Object.values(value).flatMap(idsIn)]
}
