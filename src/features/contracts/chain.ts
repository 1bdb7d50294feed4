import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import { asWritten, dependenciesOf, faultsOf, type StepFault } from './dependencies.ts'
import { isActive, resolverFor, signatureOf, skillsThat, unknownSkill } from './skills.ts'

export const LONGEST_CHAIN = 100
const MOST_NAMED_PRODUCERS = 5

export interface ChainProblem extends StepFault {
  /** From 1. */
  step: number
  id: string
}

/**
 * Every problem of every step. A step needs each of its input types from `have` or an earlier step, and each skill
 * that it depends on as an earlier step. Without `have`, the first typed step's inputs are taken as given.
 */
export function chainProblems(graph: Graph, names: string[], have?: string[]): ChainProblem[] {
  const nodes = names.map((name) => resolverFor(graph)(name))
  const signatures = nodes.map((node) => node && signatureOf(graph, node))
  const first = signatures.find((signature) => signature && signature.input.length + signature.output.length > 0)
  const available = new Set(have ?? first?.input)

  return names.flatMap((name, at) => {
    const [node, signature] = [nodes[at], signatures[at]]
    const faults: StepFault[] = node ? skillFaults(graph, node, nodes.slice(0, at)) : []
    if (!node) faults.push({ code: 'unknown', message: unknownSkill(graph, name) })
    for (const type of signature?.input ?? []) if (!available.has(type)) faults.push(mismatch(graph, type, available))
    for (const type of signature?.output ?? []) available.add(type)
    return faults.map((fault) => ({ step: at + 1, id: node?.id ?? name, ...fault }))
  })
}

function skillFaults(graph: Graph, skill: GraphNode, earlier: (GraphNode | undefined)[]): StepFault[] {
  const faults: StepFault[] = isActive(skill) ? [] : [{ code: 'inactive', message: 'Its lifecycle is inactive.' }]
  for (const message of asWritten(skill).slips) faults.push({ code: 'invalid-contract', message })
  for (const dependency of dependenciesOf(graph, skill)) {
    const { node } = dependency
    if (node && isEntryNode(node) && !earlier.includes(node))
      faults.push({ code: 'missing-dependency', message: `It depends on ${node.id}. Put that before it in the chain.` })
    faults.push(...faultsOf(dependency))
  }
  return faults
}

function mismatch(graph: Graph, type: string, available: Set<string>): StepFault {
  const producers = skillsThat(graph, 'produces', type).filter(isActive).slice(0, MOST_NAMED_PRODUCERS)
  const given = available.size > 0 ? `only ${[...available].join(', ')}` : 'nothing'
  const fix = producers.length > 0 ? `Put ${producers.map(({ id }) => id).join(' or ')} before it, or name` : 'Name'
  return {
    code: 'type-mismatch',
    message: `It takes ${type}, but the chain gives it ${given}. ${fix} the type in "have".`,
  }
}
