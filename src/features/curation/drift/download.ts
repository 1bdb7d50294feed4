import { get as httpGet, type IncomingMessage } from 'node:http'
import { get as httpsGet } from 'node:https'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { getProxyForUrl } from 'proxy-from-env'
import { codeOf, messageOf, UserError } from '../../../base/errors.ts'
import { MEGABYTE } from '../../../base/files.ts'
import { LARGEST_DOCUMENT } from '../../../entry/reading-cache.ts'
import { webUrl } from './address.ts'

const MOST_REDIRECTS = 5

/** Gets one Markdown file. Node's own `fetch` would ignore the proxy that the environment names. */
export async function download(source: string, signal: AbortSignal): Promise<Buffer> {
  let url = webUrl(source)
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (url.username || url.password) throw new UserError('Its address holds credentials. Use a git upstream instead.')
    const response = await request(url, signal)
    const { statusCode = 0, headers } = response
    if (statusCode < 300) return bodyOf(response).finally(() => signal.throwIfAborted())
    response.destroy()
    if (!headers.location) throw new UserError(`The server answered ${statusCode}. Check the address.`)
    const next = webUrl(new URL(headers.location, url).href)
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new UserError('It redirects away from https.')
    url = next
  }
  throw new UserError(`It redirects over ${MOST_REDIRECTS} times. Check the address.`)
}

function request(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  // Plain http leads only to this machine.
  const isSecure = url.protocol === 'https:'
  const proxy = isSecure ? proxyFor(url) : undefined
  const advice = 'Check HTTPS_PROXY and NO_PROXY.'
  return new Promise((resolve, reject) => {
    const options = {
      signal,
      agent: proxy && new HttpsProxyAgent(proxy, { signal }),
      headers: { 'user-agent': 'skill-graph' },
    }
    signal.addEventListener('abort', () => reject(signal.reason))
    const sent = (isSecure ? httpsGet : httpGet)(url, options, resolve)
    sent.on('proxyConnect', ({ statusCode }) => {
      if (statusCode !== 200) reject(new UserError(`The proxy ${proxy?.host} answered ${statusCode}. ${advice}`))
    })
    sent.on('error', (error) => {
      const cause = `No connection (${codeOf(error) ?? messageOf(error)})`
      reject(
        new UserError(proxy ? `${cause} through the proxy ${proxy.host}. ${advice}` : `${cause}. Check the address.`),
      )
    })
  })
}

function proxyFor(url: URL): URL | undefined {
  const found = getProxyForUrl(url.href)
  if (!found) return undefined
  // The library takes a bare `host:port` for an https proxy. Git and curl, and so users, mean http.
  const proxy = Object.values(process.env).includes(found) ? found : found.replace(/^https:/, 'http:')
  if (URL.canParse(proxy) && /^https?:/i.test(proxy)) return new URL(proxy)
  throw new UserError('The proxy in HTTPS_PROXY or ALL_PROXY is not an http or https address. Correct it.')
}

async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of response) {
    chunks.push(chunk)
    size += chunk.length
    if (size > LARGEST_DOCUMENT)
      throw new UserError(`It is over the limit of ${LARGEST_DOCUMENT / MEGABYTE} MB. Check the address.`)
  }
  if (response.headers['content-type']?.startsWith('text/html'))
    throw new UserError('It is a web page. Name the raw Markdown file, or a git URL with a ref.')
  return Buffer.concat(chunks)
}
