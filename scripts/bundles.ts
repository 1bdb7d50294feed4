import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { BuildOptions, Plugin } from 'esbuild'
import { HOOK_NAMES } from '../src/index/format.ts'
import { ALL_SCHEMAS, MODULE_SCHEMAS, precompiled } from './validators.ts'

const shared: BuildOptions = { bundle: true, minify: true, legalComments: 'none', metafile: true, write: false }
const forNode: BuildOptions = {
  ...shared,
  plugins: [precompiled(ALL_SCHEMAS)],
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // ES builds of libraries lose their unused parts, and `import()` of a built-in would start the ES module loader.
  mainFields: ['module', 'main'],
  define: { 'import.meta.url': '__filename', IS_BUNDLE: 'true' },
  supported: { 'dynamic-import': false },
}

/** Each is a function of `require`, as source text for the launcher. */
export const HOOK_BUNDLES: BuildOptions[] = HOOK_NAMES.map((hook) => ({
  ...forNode,
  format: 'iife',
  globalName: 'hook',
  banner: { js: '(function(require){' },
  footer: { js: 'return hook})' },
  entryPoints: [`src/runtime/node/bin/${hook}.ts`],
  outfile: `dist/${hook}.cjs`,
}))

const buildOf = (source: string): string => createHash('sha256').update(source).digest('hex').slice(0, 16)

export function launcherFor(outfile: string, source: string): BuildOptions {
  const hook = {
    name: basename(outfile, '.cjs'),
    source,
    build: buildOf(source),
  }
  return { ...forNode, entryPoints: ['src/runtime/node/launcher.ts'], outfile, define: { HOOK: JSON.stringify(hook) } }
}

const forHost: BuildOptions = {
  ...shared,
  platform: 'browser',
  format: 'esm',
  target: 'es2023',
  mainFields: ['browser', 'module', 'main'],
}

const coreApart: Plugin = {
  name: 'core-apart',
  setup: (build) => build.onResolve({ filter: /^\.\/core\.ts$/ }, () => ({ path: './module-core.js', external: true })),
}

/** One string is far less for the host to parse than the same data as code. */
const jsonAsText: Plugin = {
  name: 'json-as-text',
  setup: (build) =>
    build.onLoad({ filter: /catalog[\\/].*\.json$/ }, ({ path }) => ({
      contents: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))))})`,
    })),
}

/** The host reads this one's source before it loads it, and looks for `$`, `on` and `next` by name. */
export const MODULE_BUNDLE: BuildOptions = {
  ...forHost,
  minify: false,
  minifySyntax: true,
  minifyWhitespace: true,
  plugins: [coreApart],
  entryPoints: ['src/module/main.ts'],
  outfile: 'dist/module.js',
}

/** The host parses this one too at every start, and refuses it if it is over 1 MiB. */
export const MODULE_CORE_BUNDLE: BuildOptions = {
  ...forHost,
  plugins: [precompiled(MODULE_SCHEMAS), jsonAsText],
  entryPoints: ['src/module/core.ts'],
  outfile: 'dist/module-core.js',
}

/** Keeps the rules for credentials out of the CLI's bundle, which every command has to parse. */
const credentialsApart: Plugin = {
  name: 'credentials-apart',
  setup: (build) =>
    build.onResolve({ filter: /credential-rules\.ts$/ }, () => ({ path: './credentials.cjs', external: true })),
}

/** A function that the CLI's launcher calls. */
export const COMMANDS_BUNDLE: BuildOptions = {
  ...forNode,
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/commands.js',
  plugins: [...(forNode.plugins ?? []), credentialsApart],
  banner: { js: '(function(require,__filename,__dirname){' },
  footer: { js: '})' },
}

export function cliLauncherFor(file: string, source: string): BuildOptions {
  return {
    ...forNode,
    entryPoints: ['src/cli/launcher.ts'],
    outfile: 'dist/cli.cjs',
    banner: { js: '#!/usr/bin/env node' },
    define: { COMMANDS: JSON.stringify({ file: basename(file), build: buildOf(source) }) },
  }
}

export const OTHER_BUNDLES: BuildOptions[] = [
  MODULE_BUNDLE,
  MODULE_CORE_BUNDLE,
  { ...forNode, entryPoints: ['src/features/runbooks/credential-rules.ts'], outfile: 'dist/credentials.cjs' },
  { ...forNode, entryPoints: ['src/mcp/main.ts'], outfile: 'dist/mcp.cjs' },
  { ...shared, entryPoints: ['src/features/viewer/page/main.ts'], outfile: 'dist/viewer.js', target: 'es2022' },
]
