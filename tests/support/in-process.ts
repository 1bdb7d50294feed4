import { nodeFiles } from '../../src/base/read.ts'
import { placeOf } from '../../src/claude/place.ts'
import { loadOperations } from '../../src/operations/registry.ts'
import { located } from '../../src/state/files.ts'
import { nodeSystem } from '../../src/workspace/node-system.ts'
import type { Sandbox } from './sandbox.ts'

/** Runs an operation in this process, and returns what `--json` would print. */
export async function perform(box: Sandbox, name: string, input = {}, { env = {}, progress = (_: string) => {} } = {}) {
  const operation = (await loadOperations(name.split(' ')[0])).find((one) => one.name === name)
  const context = {
    env: { ...box.env, ...env },
    place: located(nodeFiles, placeOf({ ...box.env, ...env }, box.project)),
    system: nodeSystem,
    progress,
    confirm: async () => false,
    command: (...args: string[]) => args.join(' '),
  }
  return JSON.parse(JSON.stringify(await operation?.run(input, context)))
}
