import type { Card } from '../../index/card.ts'

export const SIGNS_KEY = 'signs'

/** In the order in which stacks are named and their entries listed. */
export const KIND_ORDER = ['framework', 'language', 'tool'] as const

/** What shows each stack in a repo. Numbers are places in `stacks`. */
export interface Signs {
  stacks: [slug: string, kind: number, languages: string[], implies: number[]][]
  /** By exact name, `*.extension` or `stem.*`. */
  files: Record<string, number[]>
  /** Other globs, as regular expressions for a path from the root, each with a folder that it must lead through, if any. */
  patterns: [source: string, stack: number, through: string][]
  /** Folders that those globs lead through. */
  folders: string[]
  dependencies: Record<string, number[]>
}

export interface Candidate {
  card: Card
  /** From 0 to 1: how much of the everyday work in this stack it bears on. */
  score: number
  /** Of entries with one role in one stack, one is listed. */
  role: string
  /** The repo needs a stack of each list. */
  needs?: string[][]
  /** The keys of the candidates that it extends, and of those that it overlaps with. */
  bases?: string[]
  rivals?: string[]
  hasFamily?: true
}

export interface Shelf {
  /** A place in `KIND_ORDER`. */
  kind: number
  /** A language and its frameworks share one, and so one share of the list. */
  family: string
  /** Best first. */
  candidates: Candidate[]
}

export function shelfKey(slug: string): string {
  return `stack ${slug}`
}
