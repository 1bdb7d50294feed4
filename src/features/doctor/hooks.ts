import { basename, resolve } from 'pathe'
import { groupBy, uniqueBy } from '../../base/collections.ts'
import type { Files } from '../../base/files.ts'
import { MEGABYTE, textAt } from '../../base/files.ts'
import { isInside } from '../../base/paths.ts'
import type { Hook } from '../../entry/entry.ts'
import { type Finding, findingAbout } from './rules.ts'
import type { Subject } from './subject.ts'

export const OUR_PLUGIN = 'skill-graph'

const LONGEST_COMMAND = 10_000
const SHELL_WORD = /(?:"[^"]*"|'[^']*'|[^\s"';])+/g
const FOLDER_VARIABLE = /^~|\$\{?(CLAUDE_PLUGIN_ROOT|CLAUDE_PROJECT_DIR|CLAUDE_CONFIG_DIR|HOME)\}?/g
const ROUTER_NAME =
  /skills?[-_]?(?:activat|rout|suggest|eval|forced|match|select|recommend|hint)|(?:suggest|route)[-_]?skill/i
const ROUTER_TEXT = /skill-rules\.json|\bSkill tool\b|\bSkill\(|skill activation/i

/** A hook with the scripts that its command line names. They are read, never run. */
interface Wired {
  hook: Hook
  /** Each word of the command, or the text of the file that it names. */
  parts: string[]
  scripts: string[]
}

/** A command line may hold a secret, so findings name only its event, file and scripts. */
export function hookFindings(subject: Subject): Finding[] {
  // The host itself runs a command only once if the settings files, or one plugin, repeat it to the letter.
  const distinct = uniqueBy(subject.compiled.inventory.hooks, (hook) =>
    [hook.plugin, occasionOf(hook), hook.action].join('\n'),
  )
  const hooks = distinct.filter(({ action }) => action).map((hook) => wired(hook, subject))
  const alike = groupBy(hooks, ({ hook, parts }) => [occasionOf(hook), ...parts].join('\n'))
  const isOursMuted = subject.mutes.some(
    ({ kind, name }) => kind === 'all' || (kind === 'hook' && name === 'prompt-submit'),
  )
  const routers = isOursMuted ? [] : hooks.filter(isRouter)
  return [...[...alike.values()].flatMap(duplicates), ...routers.map((one) => router(one, subject))]
}

function occasionOf({ event, matcher }: Hook): string {
  return `${event} ${matcher === '*' ? '' : matcher}`.trim()
}

function wired(hook: Hook, { files, compiled, place }: Subject): Wired {
  const project = compiled.library ?? place.project
  const folders: Record<string, string | undefined> = {
    CLAUDE_PLUGIN_ROOT: compiled.inventory.plugins.find(({ name }) => name === hook.plugin)?.root,
    CLAUDE_PROJECT_DIR: project,
    CLAUDE_CONFIG_DIR: place.config,
    HOME: place.home,
  }
  const words = (hook.action.slice(0, LONGEST_COMMAND).match(SHELL_WORD) ?? []).map((quoted) => {
    const word = quoted.replace(/["']/g, '').replace(FOLDER_VARIABLE, (all, name = 'HOME') => folders[name] ?? all)
    const path = resolve(project, word)
    // We read only in these folders, so that a stranger's hook cannot make us open a device or a network share.
    const isScript = /[./]/.test(word) && Object.values(folders).some((folder) => folder && isInside(folder, path))
    return { word, text: isScript ? scriptText(files, path) : undefined }
  })
  return {
    hook,
    parts: words.map(({ word, text }) => text ?? word),
    scripts: words.filter(({ text }) => text).map(({ word }) => basename(word)),
  }
}

function scriptText(files: Files, path: string): string | undefined {
  try {
    return textAt(files, path, MEGABYTE) || undefined
  } catch {
    return undefined
  }
}

const nameOf = ({ hook, scripts }: Wired): string =>
  `The ${occasionOf(hook)} hook${scripts.length > 0 ? ` that runs ${scripts[0]}` : ''}`

function duplicates(alike: Wired[]): Finding[] {
  // Plugins often ship the same launcher script, which starts something different in each, so those are no duplicates.
  const isOnlyLauncher = alike.every(({ hook }) => hook.plugin && hook.action.includes('CLAUDE_PLUGIN_ROOT'))
  const [kept, ...extra] = alike.toSorted((a, b) => Number(!a.hook.plugin) - Number(!b.hook.plugin))
  if (!kept || isOnlyLauncher) return []
  return extra.map((one) =>
    findingAbout(
      one.hook,
      'duplicate-hook',
      'warning',
      `${nameOf(one)} is also registered in ${kept.hook.path}.`,
      one.hook.plugin ? 'Disable one of the two plugins.' : 'Take it out of this file.',
    ),
  )
}

function isRouter({ hook, parts, scripts }: Wired): boolean {
  if (hook.event !== 'UserPromptSubmit' || hook.plugin === OUR_PLUGIN || scripts.includes('prompt-submit.cjs'))
    return false
  const names = hook.action.split(/\s/).map((word) => basename(word))
  return names.some((name) => ROUTER_NAME.test(name)) || ROUTER_TEXT.test(parts.join(' '))
}

function router(one: Wired, { command, isMachine }: Subject): Finding {
  return findingAbout(
    one.hook,
    'competing-router',
    isMachine ? 'warning' : 'note',
    `${nameOf(one)} seems to suggest skills too, so the model may get two answers to one prompt.`,
    `Remove that hook (skill-graph reads the keywords in skill-rules.json), or run \`${command('mute', '--hook', 'prompt-submit')}\`.`,
  )
}
