import { readSync } from 'node:fs'
import { MEGABYTE } from '../../base/files.ts'
import { openWithoutWaiting } from '../../base/read.ts'
import { replaceCacheFile } from './replace.ts'

/**
 * V8's bytecode for a hook or the CLI, kept between runs. The file holds the bytecode twice, then a label: V8 trusts
 * what it is given, and comparing two copies is the only check for damage that costs a hook next to nothing.
 */
export interface CodeCache {
  bytecode: Uint8Array
  /** Recorded after a run that spoke, so it holds the functions of the longest path. */
  isComplete: boolean
}

/**
 * Over twice the largest that we write. Memory that is never touched costs nothing, but V8 collects garbage once a
 * process has asked for 32 MB of buffers, which costs a hook 1 ms.
 */
const LARGEST_FILE = 8 * MEGABYTE

/** `build` names the source, since V8 itself only compares its length. */
const labelOf = (build: string, isComplete: boolean): string => build + Number(isComplete)

export function readCodeCache(path: string, build: string): CodeCache | undefined {
  try {
    // The few Node functions that a hook needs anyway, since each has to be compiled before its first call.
    const file = new Uint8Array(LARGEST_FILE)
    const size = readSync(openWithoutWaiting(path), file, 0, file.length, 0)
    const end = size - labelOf(build, true).length
    const label = String.fromCharCode(...file.subarray(end, size))
    const bytecode = file.subarray(0, end / 2)
    const isWhole = label.startsWith(build) && Buffer.compare(bytecode, file.subarray(end / 2, end)) === 0
    return isWhole ? { bytecode, isComplete: label === labelOf(build, true) } : undefined
  } catch {
    return undefined
  }
}

export function writeCodeCache(path: string, build: string, { bytecode, isComplete }: CodeCache): void {
  replaceCacheFile(path, Buffer.concat([bytecode, bytecode, Buffer.from(labelOf(build, isComplete))]))
}
