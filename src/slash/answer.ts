import { codeOf, messageOf, UserError } from '../base/errors.ts'
import { lines, printable, table } from '../base/terminal.ts'
import { validated } from '../base/validate.ts'
import { jsonText } from '../base/values.ts'
import { IndexError } from '../index/format.ts'
import type { Context, Operation } from '../operations/operation.ts'
import type { Caller } from '../workspace/workspace.ts'
import { inputOf, optionFor, quoted, wordsIn } from './arguments.ts'

/** The slash commands: a front on the operations, as the CLI is. The module and Node both run it. */

interface Spelling {
  operation: string
  /** The slash command, and the word after it that selects this operation. */
  slash: [name: string, word?: string]
  /** Words that the operation always gets. */
  implied?: string[]
  /** For an operation that takes free text: what to say when there is none. */
  prose?: string
  /** It is meant where the first word is no option. */
  isForName?: boolean
}

/** Of those with one slash command, the first that fits is meant. */
const SPELLINGS: Spelling[] = [
  { operation: 'refresh', slash: ['doctor', '--refresh'] },
  { operation: 'show', slash: ['doctor'], isForName: true },
  { operation: 'doctor', slash: ['doctor'] },
  { operation: 'search', slash: ['find'], implied: ['--broad'], prose: 'what you want to do' },
  { operation: 'unmute', slash: ['mute', 'un'] },
  { operation: 'unmute', slash: ['mute', 'unmute'] },
  { operation: 'mute', slash: ['mute'] },
  { operation: 'context', slash: ['context'] },
  { operation: 'stats', slash: ['stats'] },
  { operation: 'route', slash: ['why'], prose: 'a prompt' },
]

export type SlashCaller = Pick<Caller, 'place' | 'env' | 'system' | 'command'>

/** Never rejects. `caller.command` spells the advice for which there is no slash command. */
export async function answerSlash(
  name: string,
  typed: string,
  caller: SlashCaller,
  load: (word: string) => Promise<Operation[]>,
): Promise<string> {
  const context: Context = {
    ...caller,
    progress: () => undefined,
    confirm: async () => false,
    command: (...args) => slashFor(args) ?? caller.command(...args),
  }
  try {
    return printable(await perform(name, wordsIn(typed), context, load))
  } catch (error) {
    return printable(explain(error, context))
  }
}

function slashFor([word, ...rest]: string[]): string | undefined {
  const slash = SPELLINGS.find(({ operation }) => operation === word)?.slash
  return slash && [`/skill-graph:${slash.join(' ')}`, ...rest.map(quoted)].join(' ')
}

async function perform(
  name: string,
  words: string[],
  context: Context,
  load: (word: string) => Promise<Operation[]>,
): Promise<string> {
  const [first = '--'] = words
  const spelling = SPELLINGS.find(
    ({ slash: [own, word = first], isForName }) =>
      own === name && word === first && !(isForName && first.startsWith('--')),
  )
  const family = spelling ? await load(spelling.operation) : []
  const member = family.find((one) => one.name === `${spelling?.operation} ${first}`)
  const operation = member ?? family.find((one) => one.name === spelling?.operation)
  if (!spelling || !operation) throw new UserError(`There is no command /skill-graph:${name}.`)
  const { slash, implied = [], prose } = spelling
  const given = words.slice(member || slash[1] ? 1 : 0).filter((word) => word !== '--json')
  if (given.join() === '--help') return helpText(operation, context)
  if (prose && given.length === 0) return `Type \`${context.command(operation.name)} <${prose}>\`.`

  const input = inputOf(operation, [...implied, ...given], prose !== undefined)
  const result = await operation.run(validated(operation.input, input, 'Wrong input'), context)
  return words.includes('--json') ? jsonText(result) : operation.render(result, context)
}

function helpText({ name, summary, input, positional = [] }: Operation, { command }: Context): string {
  const rows = Object.entries(input.properties).map(([property, { description = '' }]) => [
    positional.includes(property) ? `<${property}>` : optionFor(property),
    description,
  ])
  return lines(`${command(name)}: ${summary}.`, table(rows, '  '))
}

function explain(error: unknown, { command }: Context): string {
  if (error instanceof UserError) return error.message
  if (error instanceof IndexError)
    return `An index is damaged (${error.code}). Run \`${command('refresh', '--force')}\`.`
  if (codeOf(error) || / failed: [A-Z]+$/.test(messageOf(error)))
    return `${messageOf(error)}. Check that the path exists, can be written, and that its disk has room.`
  return `Unexpected error; please report it.\n${messageOf(error)}`
}
