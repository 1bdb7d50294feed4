import { expect, test } from 'vitest'
import { placeOf } from '../../src/claude/place.ts'
import { allWritten } from '../../src/runtime/module/appender.ts'
import { enginePlatform } from '../../src/runtime/module/platform.ts'
import { toolFailure } from '../../src/runtime/moments/tool-failure.ts'
import { nodePlatform } from '../../src/runtime/node/platform.ts'
import { runHook } from '../../src/runtime/runner.ts'
import { nodeSystem, refresh } from '../../src/workspace/node-system.ts'
import { openWorkspace } from '../../src/workspace/workspace.ts'
import { engineOver } from '../support/engine.ts'
import { cargoFailure } from '../support/payloads.ts'
import { installed, type Sandbox, skillFile, writeTree } from '../support/sandbox.ts'

/** A refresh in another process replaces the set of indexes, and removes the old one, while a reader is under way. */

let added = 0

function replaceSet(box: Sandbox) {
  writeTree(box.config, { [`skills/loaf-${added++}/SKILL.md`]: skillFile('Bake sourdough bread.') })
  return refresh(placeOf(box.env, box.project))
}

test('the module answers, whichever of its calls on the index the refresh comes before', async () => {
  const box = installed()
  // It looks at the file, reads it, and looks again.
  for (const overtaken of [1, 2, 3]) {
    const { folder } = await replaceSet(box)
    let calls = 0
    const engine = engineOver(box, (path) => path.startsWith(folder) && ++calls === overtaken && replaceSet(box))
    const payload = cargoFailure({ session_id: `session-${overtaken}` })
    const answer = await runHook(toolFailure, () => payload, await enginePlatform(engine))
    expect([calls >= overtaken, answer?.context]).toEqual([true, expect.stringContaining('rust-build-fixer')])
  }
  await allWritten()
  expect(box.log().map(({ type }) => type)).toEqual(['suggestion', 'suggestion', 'suggestion'])
})

test('so does a script', async () => {
  const box = installed()
  const { folder } = await replaceSet(box)
  const platform = {
    ...nodePlatform,
    env: { ...box.env, CLAUDE_PROJECT_DIR: box.project },
    async openIndex(path) {
      if (path.startsWith(folder)) await replaceSet(box)
      return nodePlatform.openIndex(path)
    },
  }
  expect((await runHook(toolFailure, cargoFailure, platform))?.context).toContain('rust-build-fixer')
})

test('a command that has refreshed still finds its indexes and its map', async () => {
  const box = installed()
  const workspace = openWorkspace({ place: placeOf(box.env, box.project), system: nodeSystem })
  await workspace.index('session-start')
  await replaceSet(box)
  await expect(workspace.index('tool-failure')).resolves.toBeDefined()
  await replaceSet(box)
  expect((await workspace.graph()).nodes.map(({ id }) => id)).toContain(`loaf-${added - 1}`)
})
