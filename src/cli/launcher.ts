/** The entry of dist/cli.cjs. Compiling the commands takes a third of a quick one's time, so their bytecode is kept. */

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { placeOf } from '../claude/place.ts'
import { readCodeCache, writeCodeCache } from '../runtime/node/code-cache.ts'
import { codeCacheFile } from '../state/files.ts'

/** Set by the bundler: the file that holds main.ts with all that it imports, and a hash of that. */
declare const COMMANDS: { file: string; build: string }

const path = codeCacheFile(placeOf(process.env, ''), 'cli', process.version)
const filename = join(__dirname, COMMANDS.file)
const script = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData: readCodeCache(path, COMMANDS.build)?.bytecode,
})
script.runInThisContext()(require, __filename, __dirname)

// Only `refresh` writes it: that command runs at every session start, and other ones may leave the state folder alone.
if (script.cachedDataRejected !== false && process.argv[2] === 'refresh')
  process.once('beforeExit', () => {
    try {
      if (!process.exitCode)
        writeCodeCache(path, COMMANDS.build, { bytecode: script.createCachedData(), isComplete: true })
    } catch {
      // The next run compiles the commands again.
    }
  })
