import picomatch from 'picomatch'
import { groupBy, unique } from '../../../base/collections.ts'
import type { Stack } from '../../../graph/catalog.ts'
import { KIND_ORDER, type Signs } from '../../../suggest/start/records.ts'

/** An exact name, `*.extension` or `stem.*`: a hook looks these up and compiles nothing. */
const LOOKED_UP = /^(?:[^*?{/]+|\*\.[^*?{/.]+|[^*?{/]+\.\*)$/
const WILDCARD = /[*?{]/

export function signsOf(catalog: Record<string, Stack>): Signs {
  const stacks = Object.entries(catalog)
  const places = new Map(stacks.map(([slug], place) => [slug, place]))
  const globs = stacks.flatMap(([, { files = [] }], place) =>
    files.map((glob) => ({ key: glob.replace(/^\.?\//, '').replace(/^\*\*\//, ''), place })),
  )
  const compiled = globs.filter(({ key }) => !LOOKED_UP.test(key))
  return {
    stacks: stacks.map(([slug, { kind, language = [], implies = [] }]) => [
      slug,
      KIND_ORDER.indexOf(kind),
      language,
      [...implies, ...impliedLanguage(language)].flatMap((implied) => places.get(implied) ?? []),
    ]),
    files: tableOf(globs.filter(({ key }) => LOOKED_UP.test(key))),
    patterns: compiled.map(({ key, place }) => [
      picomatch.makeRe(`**/${key}`, { dot: true }).source,
      place,
      foldersOf(key).at(-1) ?? '',
    ]),
    folders: unique(compiled.flatMap(({ key }) => foldersOf(key))),
    dependencies: tableOf(
      stacks.flatMap(([, { dependencies = [] }], place) =>
        dependencies.map((name) => ({ key: name.toLowerCase(), place })),
      ),
    ),
  }
}

/** A framework that serves several languages says nothing about which one the repo is in. */
function impliedLanguage(languages: string[]): string[] {
  return languages.length === 1 ? languages : []
}

function foldersOf(glob: string): string[] {
  return glob
    .split('/')
    .slice(0, -1)
    .filter((part) => !WILDCARD.test(part))
}

function tableOf(signs: { key: string; place: number }[]): Record<string, number[]> {
  const groups = [...groupBy(signs, ({ key }) => key)]
  return Object.fromEntries(groups.map(([key, group]) => [key, group.map(({ place }) => place)]))
}
