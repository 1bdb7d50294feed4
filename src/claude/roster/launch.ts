import { digestOf } from '../../base/hash.ts'
import { isAboutEntries } from '../policy.ts'
import { toolsLacking } from './statement.ts'

/** What the host's command line says of a session, before the host has said anything. */
export interface Launch {
  /** The same for sessions whose flags load the same things. */
  key: string
  /** Deny rules, which a listing does not show. */
  deny: string[]
  /** The value of `--settings`: JSON, or the path of a file. */
  settings?: string
  /** It leaves out settings, and only the host can say what goes with them. */
  isNarrowed: boolean
}

/** How long `ps` may take to show the command line. */
export const PS_TIMEOUT_MS = 3000

const DENYING_FLAGS = ['--disallowedTools', '--disallowed-tools']
const LOADING_FLAGS = [
  ...DENYING_FLAGS,
  ...'--add-dir --agent --agents --disable-slash-commands --plugin-dir --setting-sources --settings --tools'.split(' '),
]
const SETTING_SOURCES = ['user', 'project', 'local']
/** Rules are set apart by commas or spaces, except inside brackets. */
const RULE = /[^\s,(]+(?:\([^)]*\))?/g

/** `ps` shows no quotes, so only the brackets of a rule tell that its spaces belong to it. */
export function wordsOfCommandLine(line: string): string[] {
  return line.match(/(?:\([^()]*\)|\S)+/g) ?? []
}

export function launchOf(argv: string[]): Launch {
  const flags = new Map<string, string[]>()
  let values: string[] | undefined
  for (const word of argv) {
    if (!word.startsWith('-')) values?.push(word)
    else {
      const [flag = '', ...rest] = word.split('=')
      values = LOADING_FLAGS.includes(flag) ? (flags.get(flag) ?? []) : undefined
      if (values) flags.set(flag, values)
      if (rest.length > 0) values?.push(rest.join('='))
    }
  }
  const listed = (flag: string): string[] => flags.get(flag)?.join(',').match(RULE) ?? []
  const hasAllTools = !flags.has('--tools') || listed('--tools').includes('default')
  return {
    key: flags.size > 0 ? digestOf(JSON.stringify([...flags])) : '',
    deny: [
      ...DENYING_FLAGS.flatMap(listed).filter(isAboutEntries),
      ...(hasAllTools ? [] : toolsLacking(listed('--tools'), [])),
      ...(flags.has('--disable-slash-commands') ? ['Skill'] : []),
    ],
    settings: flags.get('--settings')?.[0],
    isNarrowed:
      flags.has('--setting-sources') && SETTING_SOURCES.some((one) => !listed('--setting-sources').includes(one)),
  }
}
