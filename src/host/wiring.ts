import { fieldsOf, objectsIn, textOf } from '../base/values.ts'
import type { Owner } from './entries.ts'
import type { Hook, McpServer } from './inventory.ts'

/** `events` is the `hooks` object of a settings file or of a plugin's hooks.json. */
export function hooksOf(events: unknown, path: string, { scope, plugin }: Owner): Hook[] {
  return Object.entries(fieldsOf(events)).flatMap(([event, groups]) =>
    objectsIn(groups).flatMap((group) =>
      objectsIn(group.hooks).map((hook) => ({
        id: `${plugin ?? scope}:${event}`,
        event,
        matcher: textOf(group.matcher) ?? '',
        action: [hook.command, hook.args, hook.url, hook.server, hook.tool, hook.prompt, hook.if]
          .flat()
          .filter(Boolean)
          .join(' '),
        scope,
        plugin,
        path,
      })),
    ),
  )
}

/** Only names are kept: a server's settings may hold secrets. */
export function serversOf(names: string[], path: string, { scope, plugin }: Owner): McpServer[] {
  return names.map((name) => ({ id: plugin ? `plugin:${plugin}:${name}` : name, name, scope, plugin, path }))
}

export function serverNames(servers: unknown): string[] {
  return Object.keys(fieldsOf(servers))
}
