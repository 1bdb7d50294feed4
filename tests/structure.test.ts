import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { HOOK_BUNDLES, launcherFor, MODULE_BUNDLE } from '../scripts/bundles.ts'
import { REPO } from './support/sandbox.ts'

/** A folder may import only from those before it. */
const LAYERS =
  'base index suggest state host hooks graph indexer workspace eval usage doctor curate contracts runbooks viewer operations mcp cli'.split(
    ' ',
  )
const HOT_PATH =
  /^(<define:|src\/(base|index|suggest|state|hooks)\/|src\/host\/(policy|inventory)\.ts$|.*node_modules\/(siphash|porter2)\/)/

const SOURCE = join(REPO, 'src')
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'))
const importsOf = (file: string) =>
  [...readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, path]) => path)
const layerOf = (file: string) => LAYERS.indexOf(file.split('/')[0])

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
    expect(Object.keys(inputs).filter((input) => !HOT_PATH.test(input))).toEqual([])
    const allowed = options === MODULE_BUNDLE ? [] : ['node:fs', 'node:path', 'node:vm', 'node:child_process']
    expect(imports.filter(({ path }) => !allowed.includes(path))).toEqual([])
  },
)
