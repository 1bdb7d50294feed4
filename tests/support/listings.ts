import { type SessionOptions, session } from './host.ts'
import { REPO, type Sandbox } from './sandbox.ts'

type Request = Awaited<ReturnType<typeof session>>['requests'][number]

/** All the text of a request's messages. */
export function textOf({ body }: Request) {
  return (body.messages as { content: string | { text?: string }[] }[])
    .flatMap(({ content }) => (typeof content === 'string' ? content : content.map(({ text = '' }) => text)))
    .join('\n')
}

/** The two listings in a request. The host ends the one of agents with advice, and the one of skills with built-ins. */
export function listingsIn(request: Request | undefined) {
  const text = request ? textOf(request) : ''
  const agents = /Available agent types[\s\S]*?run concurrently\./.exec(text)?.[0] ?? ''
  const skills =
    /The following skills are[\s\S]*?(?=\n\n(?!- |More skills)|\n<\/system-reminder>|$)/.exec(text)?.[0] ?? ''
  return { skills, agents, both: `${agents}\n\n${skills}` }
}

export const isDescribed = (listing: string, id: string) =>
  listing.split('\n').some((line) => line.replace(/^(- \S+) \(\S+\):/, '$1:').startsWith(`- ${id}: `))

/** Every id that a listing names, on a line of its own or in a plugin's group. */
export function idsIn(listing: string) {
  const own = [...listing.matchAll(/^- (\S+?)(?: \(\S+\))?(?:: |$)/gm)].map(([, id = '']) => id)
  const grouped = [...listing.matchAll(/^More .*\n((?:.+\n?)+)/gm)]
    .flatMap(([, lines = '']) => lines.trim().split('\n'))
    .flatMap((line) => {
      const [plugin, names = ''] = line.replace(/ \(Tools: .*/, '').split(': ')
      return names.split(', ').map((name) => `${plugin}:${name.split(' ')[0]}`)
    })
  return [...own, ...grouped].sort()
}

/** A real session with this plugin loaded, and the listings of its first request. */
export async function sessionWithPlugin(box: Sandbox, options: Partial<SessionOptions> = {}) {
  const ran = await session(box, {
    prompts: ['hello'],
    ...options,
    args: ['--plugin-dir', REPO, ...(options.args ?? [])],
  })
  return { ...ran, ...listingsIn(ran.requests[0]) }
}
