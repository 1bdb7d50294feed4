import { codeOf, messageOf, UserError } from '../../../base/errors.ts'
import { MEGABYTE } from '../../../base/read.ts'
import { LARGEST_DOCUMENT } from '../../../claude/discovery/disk.ts'
import { webUrl } from './address.ts'

const MOST_REDIRECTS = 5

export async function download(source: string, signal: AbortSignal): Promise<Buffer> {
  let url = webUrl(source)
  if (url.username || url.password) throw new UserError('Its address holds credentials. Use a git upstream instead.')
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(url, { signal, redirect: 'manual' }).catch(explain)
    const location = response.headers.get('location')
    if (response.ok) return bodyOf(response)
    await response.body?.cancel()
    if (!location) throw new UserError(`The server answered ${response.status}. Check the address.`)
    const next = webUrl(new URL(location, url).href)
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new UserError('It redirects away from https.')
    url = next
  }
  throw new UserError(`It redirects over ${MOST_REDIRECTS} times. Check the address.`)
}

async function bodyOf({ headers, body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body ?? []) {
    chunks.push(chunk)
    size += chunk.length
    if (size > LARGEST_DOCUMENT)
      throw new UserError(`It is over the limit of ${LARGEST_DOCUMENT / MEGABYTE} MB. Check the address.`)
  }
  if (headers.get('content-type')?.startsWith('text/html'))
    throw new UserError('It is a web page. Name the raw Markdown file, or a git URL with a ref.')
  return Buffer.concat(chunks)
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function explain(error: unknown): never {
  if (!(error instanceof TypeError)) throw error
  throw new UserError(`No connection (${codeOf(error.cause) ?? messageOf(error.cause)}). Check the address.`)
}
