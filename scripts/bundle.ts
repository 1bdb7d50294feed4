/** Writes every generated file. With --check it writes nothing, and fails if one is stale. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, relative } from 'node:path'
import { type BuildOptions, type BuildResult, build } from 'esbuild'
import manifest from '../plugin.json'
import { jsonText } from '../src/base/values.ts'
import { PRODUCT_VERSION } from '../src/base/version.ts'
import { libraryFiles } from '../src/features/curation/build.ts'
import { DeclarationSchema } from '../src/graph/declaration.ts'
import { MapSchema } from '../src/graph/map.ts'
import { ConfigSchema } from '../src/settings/schema.ts'
import { WORD_TABLES_FILE, wordTables } from '../src/workspace/word-tables.ts'
import { COMMANDS_BUNDLE, cliLauncherFor, HOOK_BUNDLES, launcherFor, OTHER_BUNDLES } from './bundles.ts'
import { hooksJson } from './hooks-json.ts'
import { noticesFor } from './notices.ts'

if (manifest.version !== PRODUCT_VERSION) throw new Error('plugin.json and package.json must have the same version.')

const { name, description, author } = manifest
const buildAll = (bundles: BuildOptions[]): Promise<BuildResult[]> =>
  Promise.all(bundles.map((options) => build(options)))
const hooks = await buildAll(HOOK_BUNDLES)
const launchers = hooks.flatMap(({ outputFiles = [] }) => outputFiles.map(({ path, text }) => launcherFor(path, text)))
const commands = await build(COMMANDS_BUNDLE)
const cli = (commands.outputFiles ?? []).map(({ path, text }) => cliLauncherFor(path, text))
const results = [commands, ...(await buildAll([...launchers, ...cli, ...OTHER_BUNDLES]))]
const bundles = results.flatMap(({ outputFiles = [] }) =>
  outputFiles.map((file) => [relative('.', file.path), file.text]),
)
sync({
  ...Object.fromEntries(bundles),
  'NOTICES.md': noticesFor([...hooks, ...results].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))),
  [`dist/${WORD_TABLES_FILE}`]: Buffer.from(wordTables()),
  'hooks/hooks.json': jsonText(hooksJson),
  '.claude-plugin/plugin.json': jsonText(manifest),
  '.claude-plugin/marketplace.json': jsonText({
    name,
    description,
    owner: author,
    plugins: [{ name, description, source: './' }],
  }),
  'schemas/skill-graph.schema.json': jsonText(ConfigSchema),
  'schemas/declaration.schema.json': jsonText(DeclarationSchema),
  'schemas/map.schema.json': jsonText(MapSchema),
})

// The repo's own map is made from the manifests and hooks.json above.
sync(libraryFiles('.'))

function sync(files: Record<string, string | Buffer>): void {
  for (const [path, content] of Object.entries(files)) {
    if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) continue
    if (process.argv.includes('--check')) {
      console.error(`${path} is stale. Run \`pnpm bundle\` and commit the result.`)
      process.exitCode = 1
    } else {
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, content, { mode: path.endsWith('cli.cjs') ? 0o755 : 0o644 })
    }
  }
}
