import { createHash } from 'node:crypto'
import { homedir } from 'node:os'
import { basename } from 'pathe'
import { unique } from '../../base/collections.ts'
import { OUTPUT_MARK } from '../../base/version.ts'
import { hostUseOf } from '../../claude/listing/budget.ts'
import type { Edge, GraphNode } from '../../graph/map.ts'
import { connectedNodes } from '../../graph/nodes.ts'
import type { Caller, Workspace } from '../../workspace/workspace.ts'
import { contextCosts, type PluginCost } from '../context/costs.ts'
import { listingScene, modeInEffect } from '../context/scene.ts'
import { diagnose } from '../doctor/diagnose.ts'
import type { ListingReport } from '../doctor/listing.ts'
import { computeStats, type Stats } from '../usage/stats.ts'
import { type PageProblem, problemsOf } from './problems.ts'

/** A library's costs have no uses, and no repo to fit. */
export type PageCost = Pick<PluginCost, 'name' | 'tokens' | 'skills' | 'agents'> & Partial<PluginCost>

export interface PageUse {
  key: string
  uses: number
  lastUsedAt: number
}

/** All that the page knows. */
export interface PageData {
  title: string
  nodes: GraphNode[]
  edges: Edge[]
  problems: PageProblem[]
  /** What is on disk or enabled, but not loaded. */
  unloaded: GraphNode[]
  /** The folders that were searched for entries. */
  searched: string[]
  /** What the lists of skills and agents take in every request, and what each plugin adds. */
  tokens: number
  costs: PageCost[]
  /** A library's page has no usage figures. */
  stats?: Stats
  uses?: PageUse[]
}

/** A library's page holds nothing of this machine, so that it can be published. */
export async function pageData(workspace: Workspace, caller: Caller): Promise<PageData> {
  const compiled = await workspace.compiled()
  const { graph, library, inventory } = compiled
  const command = library ? (...args: string[]): string => ['skill-graph', ...args].join(' ') : caller.command
  const diagnosis = await diagnose(workspace, { ...caller, command })
  const shown = (path: string): string => (library ? fromRoot(path, library) : fromHome(path))
  const roots = inventory.roots.map(({ path }) => path)
  return {
    title: basename(library ?? caller.place.project),
    nodes: connectedNodes(graph.nodes, graph.edges).map((node) => ({ ...node, path: node.path && shown(node.path) })),
    edges: graph.edges.map((edge) => ({ ...edge, file: shown(edge.file) })),
    ...problemsOf(diagnosis, compiled, shown),
    searched: unique([...roots, library ?? caller.place.plugins].map(shown)),
    ...(library ? libraryFigures(diagnosis.listing) : await machineFigures(workspace, caller)),
  }
}

type PageFigures = Pick<PageData, 'tokens' | 'costs' | 'stats' | 'uses'>

function libraryFigures({ owners, characters, charactersPerToken }: ListingReport): PageFigures {
  const tokensIn = (length: number): number => Math.round(length / charactersPerToken)
  return {
    tokens: tokensIn(characters),
    costs: owners.map((own) => ({
      name: own.owner,
      tokens: tokensIn(own.characters),
      skills: own.entries,
      agents: own.agents,
    })),
  }
}

async function machineFigures(workspace: Workspace, caller: Caller): Promise<PageFigures> {
  // Backticks mark a command, which the page then offers for copying.
  const command = (...args: string[]): string => `\`${caller.command(...args)}\``
  const stats = await computeStats({ ...caller, command }, { workspace })
  const scene = await listingScene(workspace, caller)
  const usage = new Map(stats.frequent.map((used) => [used.key, used]))
  const { totals, plugins, own } = contextCosts(scene, usage)
  // As in the plugins' figures, Claude Code's own count stands where it is the higher one.
  const uses = scene.compiled.inventory.entries.flatMap(({ key }): PageUse[] => {
    const [ours, host] = [usage.get(key), hostUseOf(scene.rules.skillUsage[key])]
    const count = Math.max(ours?.uses ?? 0, host.uses)
    return count > 0 ? [{ key, uses: count, lastUsedAt: Math.max(ours?.lastUsedAt ?? 0, host.lastUsedAt) }] : []
  })
  const costs = [...plugins, ...own.map((cost) => ({ ...cost, name: `(${cost.name})` }))]
  return { stats, uses, tokens: totals[modeInEffect(scene)].tokens, costs }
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
