import { groupBy } from '../../base/collections.ts'
import type { Stamped } from '../../base/files.ts'
import type { Entry, Inventory } from '../../entry/entry.ts'
import { phrasesOf } from '../../entry/frontmatter.ts'
import type { Census } from '../roster/roster.ts'
import { toolsLacking } from '../roster/statement.ts'
import { manifestFile, marketplaceFile } from './plugin.ts'

const HOST_SETTINGS_FILE = /[/-]settings(?:\.local)?\.json$/

/** `stamps` are those of the discovery that found the inventory. */
export function censusOf({ entries, plugins }: Inventory, stamps: Map<string, string>): Census {
  const manifestsOf = (owner: string | undefined): Stamped[] =>
    plugins
      .filter(({ name }) => name === owner)
      .flatMap(({ root, marketplace }) => [manifestFile(root), ...(marketplace ? [marketplaceFile(marketplace)] : [])])
      .map((path) => [path, stamps.get(path) ?? ''])
  const owners = groupBy(
    entries.filter(({ scope }) => scope !== 'local'),
    ({ scope, plugin }) => `${scope} ${plugin}`,
  )
  const limits = entries.filter(({ kind }) => kind === 'agent').map((agent) => [agent.id, lackedBy(agent)] as const)
  return {
    owners: Array.from(owners.values(), (own) => ({
      listed: own.filter(({ listed }) => listed).map(({ key }) => key),
      unlisted: own.filter(({ listed }) => !listed).map(({ key }) => key),
      manifests: manifestsOf(own[0]?.plugin),
    })),
    aliases: entries.flatMap(({ key, aliases }) => aliases.map((alias): [string, string] => [alias, key])),
    lacks: Object.fromEntries(limits.filter(([, tools]) => tools.length > 0)),
    settings: [...stamps].filter(([path]) => HOST_SETTINGS_FILE.test(path)),
  }
}

function lackedBy({ reading: { fields } }: Entry): string[] {
  const toolsIn = (value: unknown): string[] => phrasesOf(value).flatMap((phrase) => phrase.split(' '))
  return toolsLacking(fields.tools === undefined ? ['*'] : toolsIn(fields.tools), toolsIn(fields.disallowedTools))
}
