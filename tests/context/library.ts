import { join } from 'node:path'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const filler = (at: number) => 'It covers many details of that work. '.repeat(5 + (at % 7)).trim()

export const agentFile = (name: string, description: string, tools = 'Read, Grep') =>
  `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\ntools: ${tools}\n---\n\nWork as ${name}.\n`

const skills = (plugin: string, count: number, text: (at: number) => string, frontmatter = '') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      `${plugin}/skills/${plugin}${at}/SKILL.md`,
      skillFile(`${text(at)} ${filler(at)}`, { frontmatter, body: `The steps of ${plugin} ${at}.` }),
    ]),
  )

const forStack = (stack: string) => `metadata:\n  skill-graph:\n    stacks: [${stack}]`

/** More than the host's budget holds. The entries that matter load last, so the host drops their descriptions. */
export const PLUGINS = {
  ...skills('bulk', 110, (at) => `Handles ledger number ${at}.`),
  ...Object.fromEntries(
    Array.from({ length: 40 }, (_, at) => [
      `crew/agents/hand${at}.md`,
      agentFile(
        `hand${at}`,
        `Looks after yard ${at}. ${filler(at)}\n- one: two\n\n${filler(at)}`,
        at % 2 ? 'Read' : 'Read, Bash',
      ),
    ]),
  ),
  ...skills('gopher', 4, (at) => `Guides part ${at} of a Go service.`, forStack('go')),
  ...skills('oxide', 4, (at) => `Guides part ${at} of a Rust crate.`, forStack('rust')),
  'oxide/agents/borrower.md': agentFile('borrower', `Mends Rust lifetimes. ${filler(6)}`),
  'vcs/skills/commit/SKILL.md': skillFile(`Create a git commit with a clear message. ${filler(6)}`),
}

/** A machine with these plugins, and a Go project. */
export function machine(files: Record<string, string | object> = PLUGINS, settings?: object) {
  const box = sandbox()
  const market = join(box.root, 'market')
  const names = [...new Set(Object.keys(files).map((path) => path.split('/')[0]))]
  writeTree(market, {
    ...Object.fromEntries(names.map((name) => [`${name}/.claude-plugin/plugin.json`, { name }])),
    ...files,
    '.claude-plugin/marketplace.json': {
      name: 'm',
      owner: { name: 'm' },
      plugins: names.map((name) => ({ name, source: `./${name}` })),
    },
  })
  box.install(market)
  writeTree(box.project, { 'go.mod': 'module example\n' })
  if (settings) writeTree(box.state, { 'skill-graph.json': settings })
  return box
}

export const only = (...plugins: string[]) =>
  Object.fromEntries(Object.entries(PLUGINS).filter(([path]) => plugins.includes(path.split('/')[0])))
