/**
 * Measures the listing in the real binary's requests: tsx bench/listing.ts [--library <folder>] [--plugins a,b]
 * [--modes fit,lean] [parts]
 *
 *   size       what installed entries add to a request under each value of `listing`
 *   described  the share of labelled turns with an expected entry described, in each conversation's repo
 *   costs      each plugin's `characters` in `context --json`, against the change in the request when it is disabled
 *
 * The default is all three. `described` needs the conversations' own library.
 */

import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { groupBy } from '../src/base/collections.ts'
import { percent } from '../src/base/numbers.ts'
import { table } from '../src/base/terminal.ts'
import { LISTING_MODES } from '../src/suggest/listing.ts'
import { idsIn, isDescribed, sessionWithPlugin, textOf } from '../tests/support/listings.ts'
import { DJANGO_REPO } from '../tests/support/payloads.ts'
import { openSandbox, type Sandbox, writeTree } from '../tests/support/sandbox.ts'
import { machineOf } from './listing-machine.ts'
import { SHARED_LIBRARY } from './machine.ts'

const { values, positionals } = parseArgs({
  options: { library: { type: 'string' }, plugins: { type: 'string' }, modes: { type: 'string' } },
  allowPositionals: true,
})
const only = values.plugins?.split(',')
const modes = values.modes?.split(',') ?? LISTING_MODES
const library = values.library ?? SHARED_LIBRARY
const CONVERSATIONS = resolve(library, '../../conversations')
const box = machineOf(library, only)
writeTree(box.project, DJANGO_REPO)

async function firstRequest(on: Sandbox, listing: string, cwd = on.project) {
  writeTree(on.state, { 'skill-graph.json': { listing } })
  await on.cli(['refresh'], { cwd })
  const ran = await sessionWithPlugin(on, { cwd })
  const [request] = ran.requests
  if (!request) throw new Error('The host sent no request.')
  return { listing: ran.both, characters: textOf(request).length }
}

async function size(): Promise<void> {
  const empty = openSandbox()
  writeTree(empty.project, DJANGO_REPO)
  const base = (await firstRequest(empty, 'host').finally(empty.remove)).characters
  const host = await firstRequest(box, 'host')
  const rows = []
  for (const mode of modes) {
    const { listing, characters } = await firstRequest(box, mode)
    const ids = new Set(idsIn(listing))
    const share = percent((characters - base) / (host.characters - base), 1)
    const lost = idsIn(host.listing).filter((id) => !ids.has(id))
    rows.push([mode, characters - base, share, [...ids].filter((id) => isDescribed(listing, id)).length, lost.length])
  }
  console.log(table([['listing', 'characters added', "of the host's", 'described', 'names lost'], ...rows]))
}

async function described(): Promise<void> {
  const projects = JSON.parse(readFileSync(join(CONVERSATIONS, 'projects.json'), 'utf8'))
  const conversations: { source: string; turns: { expected?: string[]; slash?: string }[] }[] = readFileSync(
    join(CONVERSATIONS, 'conversations.jsonl'),
    'utf8',
  )
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const results: { mode: string; isMet: boolean }[] = []
  for (const [at, [source, own]] of [...groupBy(conversations, (one) => one.source)].entries()) {
    const cwd = join(box.home, `repo-${at}`)
    writeTree(cwd, { ...projects[source], '.git/HEAD': '' })
    const needs = own
      .flatMap(({ turns }) => turns.filter(({ slash }) => !slash))
      .map(({ expected = [] }) => expected.filter((id) => only?.includes(id.split(':')[0] ?? '') ?? true))
      .filter((expected) => expected.length > 0)
    for (const mode of modes) {
      const { listing } = await firstRequest(box, mode, cwd)
      results.push(...needs.map((expected) => ({ mode, isMet: expected.some((id) => isDescribed(listing, id)) })))
    }
  }
  const rows = [...groupBy(results, ({ mode }) => mode)].map(([mode, turns]) => [
    mode,
    turns.length,
    percent(turns.filter(({ isMet }) => isMet).length / turns.length, 1),
  ])
  console.log(table([['listing', 'turns', 'described'], ...rows]))
}

async function costs(): Promise<void> {
  const disable = (name?: string): void =>
    writeTree(box.project, {
      '.claude/settings.local.json': { enabledPlugins: name ? { [`${name}@bench`]: false } : {} },
    })
  for (const mode of modes) {
    disable()
    const whole = (await firstRequest(box, mode)).characters
    const { plugins }: { plugins: { name: string; characters: number }[] } = await box.json(['context'])
    const rows: [name: string, shown: number, real: number, verdict: string][] = []
    for (const { name, characters } of plugins) {
      disable(name)
      const real = whole - (await firstRequest(box, mode)).characters
      rows.push([name, characters, real, Math.abs(characters - real) <= Math.abs(real) / 10 ? '' : 'off'])
    }
    const worst = Math.max(...rows.map(([, shown, real]) => Math.abs(shown - real)))
    const within = rows.filter(([, , , verdict]) => !verdict).length
    console.log(table([[mode, 'shown', 'real', ''], ...rows]))
    console.log(`${within} of ${rows.length} within 10%; the largest error is ${worst} characters\n`)
  }
  disable()
}

try {
  for (const [name, part] of Object.entries({ size, described, costs }))
    if (positionals.length === 0 || positionals.includes(name)) await part()
} finally {
  box.remove()
}
