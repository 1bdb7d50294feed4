import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { CORE_SCHEMAS, precompiled } from '../../scripts/validators.ts'
import { NoRoomError } from '../../src/base/errors.ts'
import { withLock } from '../../src/base/lock.ts'
import { placeOf } from '../../src/claude/place.ts'
import { nodeSystem, refresh } from '../../src/workspace/node-system.ts'
import { refreshIn } from '../../src/workspace/refresh.ts'
import { prompt } from '../support/payloads.ts'
import { CLI, installed, REPO, type Sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const SOURDOUGH = {
  '.claude/skills/sourdough/SKILL.md': skillFile('Feed a sourdough starter and bake sourdough bread.'),
}
const setsOf = (box: Sandbox) => readdirSync(join(box.state, 'indexes'))
const bytesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).reduce(
    (sum, name) => sum + statSync(join(folder, name)).size,
    0,
  )

function project(box: Sandbox, name: string, files = {}) {
  const folder = join(box.home, name)
  mkdirSync(join(folder, '.git'), { recursive: true })
  writeTree(folder, files)
  return placeOf(box.env, folder)
}

test('a refresh needs nothing from Node, and makes no code while it runs', async () => {
  const { outputFiles } = await build({
    entryPoints: [join(REPO, 'src/workspace/refresh.ts')],
    plugins: [precompiled(CORE_SCHEMAS)],
    platform: 'neutral',
    mainFields: ['module', 'main'],
    bundle: true,
    write: false,
  })
  expect(outputFiles[0].text).toContain('function* promptRecords')
  expect(outputFiles[0].text).not.toMatch(/["']node:|new Function\(/)
})

test('sessions that start together share one build, and a folder with nothing of its own adds little', async () => {
  const box = installed()
  const places = Array.from({ length: 10 }, (_, at) =>
    project(box, `tree-${at}`, { 'skill-graph.json': { notice: false } }),
  )
  const results = await Promise.all(places.map((place) => refresh(place)))
  expect([new Set(results.map(({ folder }) => folder)).size, setsOf(box).length]).toEqual([1, 1])
  const index = join(results[0].folder, 'prompt-submit.idx')
  const [before, { ino }] = [bytesIn(box.state), statSync(index)]
  await refresh(project(box, 'one more'))
  expect(bytesIn(box.state) - before).toBeLessThan(20_000)
  expect(statSync(index).ino).toBe(ino)
})

test("worktrees with the same skills share indexes, and each hook checks its own tree's file", async () => {
  const box = installed()
  const [one, other] = [project(box, 'one', SOURDOUGH), project(box, 'other', SOURDOUGH)]
  const [first, second] = [await refresh(one), await refresh(other)]
  expect(second.folder).toBe(first.folder)
  expect(readFileSync(second.map, 'utf8')).toContain('other/.claude/skills/sourdough')
  rmSync(join(one.project, '.claude'), { recursive: true })
  const asked = (cwd: string) => box.hook('prompt-submit', prompt('feed my sourdough starter and bake bread'), { cwd })
  expect([(await asked(one.project)).id, (await asked(other.project)).id]).toEqual([undefined, 'sourdough'])
})

test('indexes go when no folder uses them, and a folder when it has been unused for a month', async () => {
  const box = installed()
  const [idle, busy] = [project(box, 'idle', SOURDOUGH), project(box, 'busy')]
  const { folder } = await refresh(idle)
  const edit = (version: number) => {
    writeTree(box.config, { 'skills/own/SKILL.md': skillFile(`Version ${'I'.repeat(version)}.`) })
    return refresh(busy)
  }
  for (const version of [1, 2, 3]) await edit(version)
  expect(setsOf(box)).toHaveLength(2)
  for (const name of readdirSync(join(box.state, 'projects')))
    utimesSync(join(box.state, 'projects', name, 'current.json'), 0, 0)
  await edit(4)
  expect(setsOf(box).map((name) => join(box.state, 'indexes', name))).toEqual([expect.not.stringContaining(folder)])
})

test("one project's build holds up no other", async () => {
  const box = installed()
  const { folder } = await refresh(project(box, 'slow', SOURDOUGH))
  await withLock(`${folder}.lock`, async () =>
    expect((await refresh(project(box, 'quick'))).entries).toBeGreaterThan(10),
  )
})

test('after an edit only that file is read, and the indexes are those of a full build', async () => {
  const box = installed()
  writeTree(box.root, {
    'spy.cjs': `const fs = require('fs'), { openSync } = fs
      fs.openSync = (path, ...rest) => (String(path).endsWith('.md') && console.error(path), openSync(path, ...rest))`,
  })
  const run = (...args: string[]) =>
    box.exec(process.execPath, ['-r', join(box.root, 'spy.cjs'), CLI, ...args, '--json'])
  const contents = ({ stdout }: { stdout: string }) => {
    const { folder } = JSON.parse(stdout)
    return readdirSync(folder).flatMap((name) =>
      name === 'contents.json' ? [] : readFileSync(join(folder, name)).toString('base64'),
    )
  }
  await run('refresh')
  writeTree(box.config, {
    'skills/new/SKILL.md': skillFile('Fix a failing Django build. Next step: `workflow:write-plan`.'),
  })
  const edited = await run('refresh')
  expect(edited.stderr.trim()).toBe(join(box.config, 'skills/new/SKILL.md'))
  const incremental = contents(edited)
  expect((await run('show', 'new')).stderr).toBe('')
  for (const name of readdirSync(join(box.state, 'readings')))
    writeFileSync(join(box.state, 'readings', name), 'damaged')
  expect((await run('show', 'new')).code).toBe(0)
  expect(contents(await run('refresh', '--force')).every((bytes, at) => bytes === incremental[at])).toBe(true)
})

test('a disk with room for one set of indexes gets the new one', async () => {
  const box = installed()
  const place = placeOf(box.env, box.project)
  const { folder: outdated } = await refresh(place)
  writeTree(box.config, { 'skills/new/SKILL.md': skillFile('Feed a sourdough starter and bake sourdough bread.') })
  const write: typeof nodeSystem.write = async (path, ...rest) => {
    if (path.endsWith('prompt-submit.idx') && existsSync(join(outdated, 'prompt-submit.idx'))) throw new NoRoomError()
    return nodeSystem.write(path, ...rest)
  }
  await refreshIn({ ...nodeSystem, write }, place)
  expect((await box.hook('prompt-submit', prompt('feed my sourdough starter and bake bread'))).id).toBe('new')
})
