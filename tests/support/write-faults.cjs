// Makes the nth change to a file under a folder go wrong. A write goes wrong halfway, as on a disk that fills up.
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')

/** Calls `fail(kind, path, size)` at that change, and returns a function that puts `fs` back. */
function failAt(nth, folder, kinds, fail) {
  const real = { ...fs }
  const paths = new Map()
  let left = nth
  const isDue = (kind, path) =>
    kinds.includes(kind) && String(path).startsWith(folder) && !String(path).endsWith('lock') && --left === 0
  const patches = {
    openSync(path, ...rest) {
      const descriptor = real.openSync(path, ...rest)
      paths.set(descriptor, path)
      return descriptor
    },
    writeFileSync(file, data, ...rest) {
      const path = paths.get(file) ?? file
      if (!isDue('write', path)) return real.writeFileSync(file, data, ...rest)
      real.writeFileSync(file, data.slice(0, data.length / 2), ...rest)
      fail('write', path, Buffer.byteLength(data))
    },
    renameSync: (from, to) => (isDue('rename', to) ? fail('rename', to) : real.renameSync(from, to)),
    rmSync: (path, options) =>
      real.existsSync(path) && isDue('remove', path) ? fail('remove', path) : real.rmSync(path, options),
  }
  Object.assign(fs, patches)
  syncBuiltinESMExports()
  return () => {
    for (const name of Object.keys(patches)) fs[name] = real[name]
    syncBuiltinESMExports()
  }
}

module.exports = { failAt }

// Loaded into the CLI with `node -r`, it kills the process there and says where that was.
if (process.env.KILL_AT)
  failAt(Number(process.env.KILL_AT), process.env.KILL_IN, ['write', 'rename', 'remove'], (kind, path, size) => {
    fs.writeSync(1, JSON.stringify({ kind, path, size }))
    process.kill(process.pid, 'SIGKILL')
  })
