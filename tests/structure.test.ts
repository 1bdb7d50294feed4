import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { HOOK_BUNDLES, launcherFor, MODULE_BUNDLE, MODULE_CORE_BUNDLE } from '../scripts/bundles.ts'
import { REPO } from './support/sandbox.ts'

/** A folder may import code only from those before it. The longest match decides where a file belongs. */
const LAYERS = (
  'base text index suggest entry state claude graph settings runtime index/build workspace features/eval features/usage ' +
  'features/context features/doctor features/curation features/contracts features/runbooks features/viewer operations slash module mcp cli'
).split(' ')
const SLOW_PATH =
  /node_modules\/(?!\.pnpm|siphash|porter2|pathe|jsonc-parser)|^src\/(graph|index\/build|claude\/discovery|workspace|features)\//

const SOURCE = join(REPO, 'src')
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'))
const importsOf = (file: string) =>
  [
    ...readFileSync(join(SOURCE, file), 'utf8')
      .replace(/^import type [^']*'.*/gm, '')
      .matchAll(/(?:from |import\()'([^']+)'/g),
  ].map(([, path]) => path)
const layerOf = (file: string) => LAYERS.findLastIndex((layer) => file.startsWith(`${layer}/`))

test('imports run one way', () => {
  expect(files.filter((file) => layerOf(file) === -1)).toEqual([])
  const upward = files.flatMap((file) =>
    importsOf(file)
      .filter(
        (path) =>
          path.startsWith('.') && layerOf(relative(SOURCE, resolve(SOURCE, dirname(file), path))) > layerOf(file),
      )
      .map((path) => `${file} imports ${path}`),
  )
  expect(upward).toEqual([])
})

test.each([...HOOK_BUNDLES, launcherFor('launcher', ''), MODULE_BUNDLE])(
  '$outfile holds nothing from the slow path',
  async (options) => {
    const { metafile } = await build({ ...options, absWorkingDir: REPO })
    const [{ inputs, imports }] = Object.values(metafile?.outputs ?? {})
    expect(Object.keys(inputs).filter((input) => SLOW_PATH.test(input))).toEqual([])
    const allowed =
      options === MODULE_BUNDLE ? ['./module-core.js'] : ['node:fs', 'node:path', 'node:vm', 'node:child_process']
    expect(imports.filter(({ path }) => !allowed.includes(path))).toEqual([])
  },
)

test('the compiler and the operations behind the slash commands need no Node, and fit the host', async () => {
  const { metafile } = await build({ ...MODULE_CORE_BUNDLE, absWorkingDir: REPO })
  const [{ inputs, imports, bytes }] = Object.values(metafile?.outputs ?? {})
  expect(imports).toEqual([])
  expect(bytes).toBeLessThan(1024 * 1024)
  const own = Object.keys(inputs).filter((input) => input.startsWith('src/'))
  expect(own).toEqual(
    expect.arrayContaining(['src/operations/doctor.ts', 'src/operations/stats.ts', 'src/graph/compile.ts']),
  )
  const usesNode = (file: string) =>
    /\bBuffer\.|(?<!\.|\w |`)\bprocess\.(?!env\.NO_COLOR)\w/.test(readFileSync(join(REPO, file), 'utf8'))
  expect(own.filter(usesNode)).toEqual([])
})
