import { statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect } from 'vitest'
import { CLI, type Sandbox } from './sandbox.ts'

const PRELOAD = join(import.meta.dirname, 'write-faults.cjs')
const { failAt } = createRequire(PRELOAD)(PRELOAD)

interface Rounds {
  folder: string
  /** Sets the starting state, before each round. */
  reset(): unknown
  check(): unknown
}

/** Kills the command at its first change under `folder`, then at its second, and so on until it runs to its end. */
export async function killAtEveryChange(box: Sandbox, args: string[], { folder, reset, check }: Rounds) {
  const kinds: string[] = []
  for (;;) {
    await reset()
    const env = { KILL_AT: String(kinds.length + 1), KILL_IN: folder }
    const { code, stdout, stderr } = await box.exec(process.execPath, ['-r', PRELOAD, CLI, ...args], { env })
    if (code !== null) {
      expect(code, stderr).toBe(0)
      return kinds
    }
    const { kind, path, size } = JSON.parse(stdout)
    // The half-written file proves that the kill came during the write, and that nothing tidied up after it.
    if (kind === 'write') expect(statSync(path).size).toBeLessThan(size)
    kinds.push(kind)
    await check()
  }
}

/** Fills the disk during the first write under `folder`, then the second, and so on. Returns how many there were. */
export async function fillDiskAtEveryWrite(
  work: () => Promise<unknown>,
  { folder, reset, check }: Omit<Rounds, 'check'> & { check(error?: Error): unknown },
) {
  for (let nth = 1; ; nth++) {
    await reset()
    let isFull = false
    const restore = failAt(nth, folder, ['write'], () => {
      isFull = true
      throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' })
    })
    const error = await work()
      .then(
        () => undefined,
        (thrown) => thrown,
      )
      .finally(restore)
    if (!isFull) {
      expect(error).toBeUndefined()
      return nth - 1
    }
    await check(error)
  }
}
