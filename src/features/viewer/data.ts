import { createHash } from 'node:crypto'
import { homedir } from 'node:os'
import { basename, join, resolve } from 'pathe'
import { checkoutOf } from '../../base/checkout.ts'
import { OUTPUT_MARK } from '../../base/version.ts'
import type { Edge, GraphNode } from '../../graph/map.ts'
import { connectedNodes } from '../../graph/nodes.ts'
import type { Caller, Workspace } from '../../workspace/workspace.ts'
import { diagnose } from '../doctor/diagnose.ts'
import { type Finding, RULES } from '../doctor/rules.ts'
import { computeStats, type Stats } from '../usage/stats.ts'

export interface PageProblem extends Finding {
  title: string
  /** The node that it is about, where there is one. */
  key?: string
}

/** All that the page knows. */
export interface PageData {
  title: string
  nodes: GraphNode[]
  edges: Edge[]
  problems: PageProblem[]
  /** A library's page has no usage figures. */
  stats?: Stats
}

/** A library's page holds nothing of this machine, so that it can be published. */
export async function pageData(workspace: Workspace, caller: Caller): Promise<PageData> {
  const { graph, library, inventory } = await workspace.compiled()
  const command = library ? (...args: string[]): string => ['skill-graph', ...args].join(' ') : caller.command
  const diagnosis = await diagnose(workspace, { ...caller, command })
  const findings = library ? publicAmong(diagnosis.findings, library) : diagnosis.findings
  const shown = (path: string): string => (library ? fromRoot(path, library) : fromHome(path))

  const nodes = connectedNodes(graph.nodes, graph.edges)
  const byPath = new Map(inventory.entries.map(({ path, key }) => [path, key]))
  const keyOf = ({ path, id = '' }: Finding): string | undefined =>
    (path && byPath.get(path)) || (graph.node(id) ?? graph.node(`plugin/${id}`))?.key
  return {
    title: basename(library ?? caller.place.project),
    nodes: nodes.map((node) => ({ ...node, path: node.path && shown(node.path) })),
    edges: graph.edges.map((edge) => ({ ...edge, file: shown(edge.file) })),
    problems: findings.map((finding) => ({
      ...finding,
      title: RULES[finding.rule]?.title ?? finding.rule,
      key: keyOf(finding),
      path: shown(finding.path),
      ...(library && { message: shown(finding.message), fix: shown(finding.fix) }),
    })),
    stats: library ? undefined : await computeStats(caller, { workspace }),
  }
}

/** Doctor also looks at files that do not load, and some of those may be private or lead to private places. */
function publicAmong(findings: Finding[], library: string): Finding[] {
  const { isShared } = checkoutOf(library)
  const pathsIn = (text: string): string[] =>
    text
      .split(`${library}/`)
      .slice(1)
      .flatMap((rest) => join(library, rest.replace(/\. .*|\.$/s, '')))
  return findings.filter(({ path, message, fix }) =>
    [resolve(library, path), ...pathsIn(message), ...pathsIn(fix)].every(isShared),
  )
}

function fromRoot(text: string, root: string): string {
  return text.replaceAll(`${root}/`, '').replaceAll(root, '.')
}

function fromHome(path: string): string {
  const home = homedir()
  return path.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path
}

/**
 * One file that needs nothing else. Other people's text stands only in the JSON block, where no "<" is left to end
 * it, and the policy lets no script run but ours and nothing be fetched.
 */
export function pageHtml(data: PageData, script: string, style: string): string {
  const hash = createHash('sha256').update(script).digest('base64')
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`
  return `<!doctype html>
<!-- ${OUTPUT_MARK} -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>skill-graph</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`
}
