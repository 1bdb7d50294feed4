import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/**
 * V8's bytecode for a hook, kept between runs. The file holds the bytecode twice, then a label: V8 trusts
 * what it is given, and comparing two copies is the only check for damage that costs a hook next to nothing.
 */
export interface CodeCache {
  bytecode: Buffer
  /** Recorded after a run that spoke, so it holds the functions of the longest path. */
  isComplete: boolean
}

/** `build` names the source, since V8 itself only compares its length. */
const labelOf = (build: string, isComplete: boolean): string => build + Number(isComplete)

export function readCodeCache(path: string, build: string): CodeCache | undefined {
  try {
    const file = readFileSync(path)
    const end = file.length - labelOf(build, true).length
    const label = file.toString('utf8', end)
    const bytecode = file.subarray(0, end / 2)
    const isWhole = label.startsWith(build) && bytecode.equals(file.subarray(end / 2, end))
    return isWhole ? { bytecode, isComplete: label === labelOf(build, true) } : undefined
  } catch {
    return undefined
  }
}

export function writeCodeCache(path: string, build: string, { bytecode, isComplete }: CodeCache): void {
  const draft = `${path}.${process.pid}`
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  writeFileSync(draft, Buffer.concat([bytecode, bytecode, Buffer.from(labelOf(build, isComplete))]), { mode: 0o600 })
  renameSync(draft, path)
}
