/** The entry of each hook bundle. Compiling a hook costs as much as running it, so it is compiled only once. */
import { Script } from 'node:vm'
import { placeOf } from '../../claude/place.ts'
import { codeCacheFile } from '../../state/files.ts'
import { readCodeCache, writeCodeCache } from './code-cache.ts'

/** Set by the bundler: a file of `bin/` with all that it imports, and a hash of that. */
declare const HOOK: { name: string; source: string; build: string }

async function launch({ name, source, build }: typeof HOOK): Promise<void> {
  const path = codeCacheFile(placeOf(process.env, ''), name, process.version)
  const cache = readCodeCache(path, build)
  const script = new Script(source, { cachedData: cache?.bytecode })
  const spoke: boolean = await script.runInThisContext()(require).default
  // V8 says `false` only when it was given bytecode and took it.
  if (script.cachedDataRejected !== false || (spoke && !cache?.isComplete))
    writeCodeCache(path, build, { bytecode: script.createCachedData(), isComplete: spoke })
}

const exit = (): never => process.exit(0)
// Copilot's CLI runs the hooks, but gives their hints to no model.
if (!process.env.COPILOT_PLUGIN_ROOT) launch(HOOK).then(exit, exit)
