import { basename, dirname, resolve } from 'pathe'
import { lineage } from '../../base/paths.ts'
import type { Edge, GraphNode } from '../../graph/map.ts'
import { exclusionOf } from '../../index/build/routable.ts'
import { type Finding, findingAbout } from './rules.ts'
import type { Subject } from './subject.ts'

/** A URL (one letter before the colon is a Windows drive), or a network share, which a look would contact. */
const REMOTE = /^[a-z][a-z+.-]+:(?!\d+(?:-\d+)?$)|^[\\/]{2}/i
const PLACE_IN_FILE = /#.*$|:\d+(?:-\d+)?$/
const GLOB_START = /[^/]*[*?{].*$/

/** Finds edges that lead to something missing, and retired entries that are still enabled. */
export function relationFindings(subject: Subject): Finding[] {
  const { graph } = subject.compiled
  const edgeFindings = graph.edges.flatMap((edge) => {
    const [from, to] = [graph.node(edge.from), graph.node(edge.to)]
    if (!from || !to) return []
    if (edge.type === 'references') return brokenReference(edge, from, to, subject)
    const isUnconfigured = edge.type === 'depends-on' && to.kind === 'mcp' && !to.scope
    // A library's users configure their own servers.
    return isUnconfigured && subject.isMachine ? [missingServer(edge, from, to)] : []
  })
  return [...edgeFindings, ...replaced(subject)]
}

function replaced({ compiled }: Subject): Finding[] {
  return compiled.inventory.entries
    .filter((entry) => entry.path && entry.access === 'model' && exclusionOf(entry, compiled) === 'retired')
    .map((entry) => {
      const edge = compiled.graph.incoming(entry.key).find(({ type }) => type === 'replaces' || type === 'supersedes')
      const message = `${edge?.from} ${edge?.type} it. The hooks never suggest it, but the model can still pick it.`
      const deny = JSON.stringify(`${entry.kind === 'agent' ? 'Agent' : 'Skill'}(${entry.id})`)
      const fix = `Remove it, or add \`${deny}\` to \`permissions.deny\` in Claude Code's settings.json.`
      return findingAbout(entry, 'replaced-enabled', 'warning', message, fix)
    })
}

function missingServer({ file, line, origin }: Edge, from: GraphNode, server: GraphNode): Finding {
  const isDeclared = origin === 'declared'
  return {
    rule: 'missing-mcp-server',
    // Its text may name a server that is optional, or that comes with the user's account.
    severity: isDeclared ? 'warning' : 'note',
    path: file,
    line,
    id: from.id,
    message: `It ${isDeclared ? 'needs' : 'mentions tools of'} the MCP server "${server.id}", which is not configured here.`,
    fix: 'Add the server under that name. `claude mcp add --help` shows how.',
  }
}

function brokenReference(edge: Edge, from: GraphNode, to: GraphNode, { files, compiled, place }: Subject): Finding[] {
  if (REMOTE.test(to.id)) return []
  const base = compiled.library ?? place.project
  const target = to.id.replaceAll('\\', '/').replace(PLACE_IN_FILE, '').replace(GLOB_START, '')
  const own = dirname(resolve(base, from.path ?? ''))
  // In a subfolder of a repository, a project skill's paths start where its `.claude` is.
  const holder = lineage(own).find((folder) => basename(folder) === '.claude')
  const folders = [base, own, ...(holder && from.scope === 'project' ? [dirname(holder)] : [])]
  if (folders.some((folder) => files.stat(resolve(folder, target.replace(/^~(?=\/)/, place.home))))) return []
  return [
    {
      rule: 'broken-reference',
      // A skill for all projects may concern a file that only some have.
      severity: from.scope === 'project' || compiled.library ? 'warning' : 'note',
      path: resolve(base, edge.file),
      line: edge.line,
      id: from.id,
      message: `${to.id} is neither in the project nor in the skill's folder.`,
      fix: 'Correct the path under `references`, or take it out.',
    },
  ]
}
