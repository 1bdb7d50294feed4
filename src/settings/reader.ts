/** The one reader of skill-graph.json. It needs no Node and no validator, so the hooks and the commands share it. */

import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser'
import { UserError } from '../base/errors.ts'
import { MEGABYTE } from '../base/files.ts'
import { canonicalPath } from '../base/paths.ts'
import { lineAt } from '../base/text.ts'
import type { Fields } from '../base/values.ts'
import { fieldsOf, isFields, parseJson } from '../base/values.ts'
import type { Card } from '../index/card.ts'
import type { HookName } from '../index/format.ts'
import { LISTING_MODES, type ListingMode } from '../suggest/listing.ts'
import type { Sensitivity } from '../suggest/situation.ts'
import { SENSITIVITIES } from '../suggest/situation.ts'

export const RUNTIMES = ['auto', 'scripts'] as const
export const LARGEST_SETTINGS = 4 * MEGABYTE
export const MUTE_LISTS = { entry: 'entries', plugin: 'plugins', hook: 'hooks' } as const

export interface MuteTarget {
  kind: keyof typeof MUTE_LISTS | 'all'
  /** Empty for `all`. */
  name: string
}

export interface Mute extends MuteTarget {
  /** `shared` is the project's own skill-graph.json, which `mute` and `unmute` never write. */
  where: 'everywhere' | 'here' | 'shared'
  /** It is also left out of the model's listing. */
  isHidden?: true
}

/** The part of skill-graph.json that hooks read at every event. A wrong value counts as unset. */
export interface Settings {
  sensitivity: Sensitivity
  notice: boolean
  runtime: (typeof RUNTIMES)[number]
  listing: ListingMode
  mutes: Mute[]
}

/** A settings file that cannot be read. It may hold mutes, so the hooks are silent until it is mended. */
export class SettingsError extends UserError {
  readonly code = 'bad-settings'
  constructor(
    readonly path: string,
    problem: string,
  ) {
    super(path + problem)
  }
}

/** Comments and trailing commas are fine. An empty file holds no settings. */
export function parseSettings(path: string, text = ''): Fields {
  const value = unlessTooDeep(path, () => parsed(path, text))
  if (!isFields(value)) throw new SettingsError(path, ' must hold one JSON object. Wrap its settings in { }.')
  return value
}

/** The parser of comments and the editor both recurse, and so run out of stack some thousands of levels down. */
export function unlessTooDeep<T>(path: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof RangeError
      ? new SettingsError(path, ' is nested too deep. Remove the deepest value.')
      : error
  }
}

function parsed(path: string, text: string): unknown {
  try {
    // The native parser is a hundred times as fast in a hook, and most files are plain JSON.
    return parseJson(text.trim() || '{}')
  } catch {
    if (text.includes('\0')) throw new SettingsError(path, ' is saved as UTF-16. Save it as UTF-8.')
    const errors: ParseError[] = []
    const value: unknown = parse(text.replace(/^\uFEFF/, ' '), errors, {
      allowTrailingComma: true,
      allowEmptyContent: true,
    })
    const [first] = errors
    if (!first) return value ?? {}
    const cause = printParseErrorCode(first.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase()
    throw new SettingsError(path, `:${lineAt(text, first.offset)} is not valid JSON (${cause}). Correct that line.`)
  }
}

/** Mutes add up. Otherwise the user's choice for this project beats the project's file, which beats the user's default. */
export function settingsOf(user: Fields, shared: Fields, project: string): Settings {
  const here = fieldsOf(fieldsOf(user.projects)[projectKeyIn(user, project)])
  const choice = <T>(key: string, allowed: readonly T[]): T | undefined =>
    [here, shared, user]
      .map((layer) => allowed.find((value) => means(layer[key], value)))
      .find((value) => value !== undefined)
  return {
    sensitivity: choice('sensitivity', SENSITIVITIES) ?? 'normal',
    notice: choice('notice', [true, false]) ?? true,
    runtime: choice('runtime', RUNTIMES) ?? 'auto',
    listing: choice('listing', LISTING_MODES) ?? 'fit',
    mutes: mutesIn(user, 'everywhere').concat(mutesIn(here, 'here'), mutesIn(shared, 'shared')),
  }
}

/** A key that was typed by hand may end in a slash, or have Windows' backslashes. */
export function projectKeyIn({ projects }: Fields, project: string): string {
  const path = canonicalPath(project)
  if (!isFields(projects) || path in projects) return path
  return Object.keys(projects).find((key) => canonicalPath(key) === path) ?? path
}

/** Takes the same slips as the validator does, which would otherwise pass a value that has no effect: "true", or 1. */
function means(written: unknown, value: unknown): boolean {
  return [written].flat().some((one) => one === value || one === String(value) || one === Number(value))
}

function mutesIn({ mute, hide }: Fields, where: Mute['where']): Mute[] {
  const named = (lists: unknown, kinds: (keyof typeof MUTE_LISTS)[]): Mute[] =>
    kinds.flatMap((kind) =>
      [fieldsOf(lists)[MUTE_LISTS[kind]]]
        .flat()
        .filter((name) => typeof name === 'string' || typeof name === 'number')
        .map((name) => ({ kind, name: String(name), where })),
    )
  if (!mute && !hide) return []
  const all: Mute[] = means(fieldsOf(mute).all, true) ? [{ kind: 'all', name: '', where }] : []
  const hidden = named(hide, ['entry', 'plugin']).map((one): Mute => ({ ...one, isHidden: true }))
  return all.concat(named(mute, ['entry', 'plugin', 'hook']), hidden)
}

export function isEntryHidden(mutes: Mute[], entry: Pick<Card, 'id' | 'plugin'>): boolean {
  return mutes.some((mute) => mute.isHidden && isEntryMuted([mute], entry))
}

export function isEntryMuted(mutes: MuteTarget[], { id, plugin }: Pick<Card, 'id' | 'plugin'>): boolean {
  return mutes.some(({ kind, name }) => (kind === 'entry' && name === id) || (kind === 'plugin' && name === plugin))
}

export function isHookMuted(mutes: MuteTarget[], hook: HookName): boolean {
  return mutes.some(({ kind, name }) => kind === 'all' || (kind === 'hook' && name === hook))
}
