import { spawnSync } from 'node:child_process'
import { existsSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { withLock } from '../../src/base/lock.ts'
import { sandbox } from '../support/sandbox.ts'

test('work takes turns, and the lock is gone afterwards', async () => {
  const path = join(sandbox().root, 'lock')
  const steps: string[] = []
  const work = async () => {
    steps.push('in')
    await sleep(30)
    steps.push('out')
  }
  await Promise.all([withLock(path, work), withLock(path, work)])
  expect([steps, existsSync(path)]).toEqual([['in', 'out', 'in', 'out'], false])
})

test('the lock of a dead process is taken over', async () => {
  const path = join(sandbox().root, 'lock')
  writeFileSync(path, String(spawnSync('true').pid))
  expect(await withLock(path, () => 'ran')).toBe('ran')
})

test('a link in its place is refused, not waited for', async () => {
  const path = join(sandbox().root, 'lock')
  symlinkSync('nowhere', path)
  await expect(withLock(path, () => 'ran')).rejects.toThrow('in the way')
})

test.each([`${process.ppid}`, `${process.ppid} 1`])(
  'a lock "%s", whose id now belongs to another process, is taken over',
  async (holder) => {
    const path = join(sandbox().root, 'lock')
    writeFileSync(path, holder)
    expect(await withLock(path, () => 'ran')).toBe('ran')
  },
)
