import { readFileSync } from 'node:fs'
import { Command, CommanderError } from 'commander'
import { codeOf, messageOf, UserError } from '../base/errors.ts'
import { printable } from '../base/terminal.ts'
import { type Fields, fieldsOf, jsonText } from '../base/values.ts'
import { PRODUCT_VERSION } from '../base/version.ts'
import { IndexError } from '../index/format.ts'
import { contextOf } from '../operations/node-context.ts'
import type { Operation } from '../operations/operation.ts'
import { loadOperations } from '../operations/registry.ts'
import { addCommand, groupCommands, type Invocation } from './command.ts'

function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`)
}

async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false
  const { createInterface } = await import('node:readline/promises')
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const reply = await terminal.question(`${printable(question)} [y/N] `)
  terminal.close()
  return /^y(es)?$/i.test(reply.trim())
}

const EXIT = { fine: 0, findings: 1, badInput: 2 }
const PLAIN_KEYWORDS = ['type', 'description', 'enum']

async function invoke({ operation, input, json, project }: Invocation): Promise<void> {
  const context = contextOf(__filename, project, { progress: tell, confirm })
  const result = await operation.run(await checked(operation, input), context)
  const text = json ? jsonText(result) : printable(operation.render(result, context))
  if (text) process.stdout.write(text.endsWith('\n') ? text : `${text}\n`)
  process.exitCode = operation.failed?.(result) ? EXIT.findings : EXIT.fine
}

/** Commander has already checked flags, choices and plain text, and loading ajv would double a quick command's time. */
async function checked(operation: Operation, input: Fields): Promise<Fields> {
  const isPlain = Object.keys(input).every((property) => {
    const schema = fieldsOf(operation.input.properties[property])
    const isUnconstrained = Object.keys(schema).every((keyword) => PLAIN_KEYWORDS.includes(keyword))
    return isUnconstrained && (schema.type === 'string' || schema.type === 'boolean')
  })
  if (isPlain) return input
  const { validated } = await import('../base/validate.ts')
  return validated(operation.input, input, `Wrong input (see \`${operation.name} --help\`)`)
}

function explain(error: unknown): string {
  if (error instanceof UserError) return error.message
  if (error instanceof IndexError) return `An index is damaged (${error.code}). Run the command \`refresh --force\`.`
  if (fieldsOf(error).syscall === 'uv_cwd') return 'The current folder no longer exists. Change to another one.'
  if (codeOf(error))
    return `${messageOf(error)}. Check that the path exists, can be written, and that its disk has room.`
  return `Unexpected error; please report it.\n${error instanceof Error ? error.stack : error}`
}

/** For the in-process module, which sends what the user typed after the command on stdin. */
async function answerForModule(name: string): Promise<void> {
  const { answerSlash } = await import('../slash/answer.ts')
  const context = contextOf(__filename, undefined, { progress: tell, confirm })
  process.stdout.write(await answerSlash(name, readFileSync(0, 'utf8'), context, loadOperations))
}

async function main(args: string[]): Promise<void> {
  if (args[0] === 'slash') return answerForModule(args[1] ?? '')
  const program = new Command('skill-graph')
    .description('Names the one right Claude Code skill at the right moment, and keeps a skill library healthy.')
    .version(PRODUCT_VERSION)
    .addHelpText('after', '\nExample:\n  skill-graph route "this postgres query is slow"')
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the usage and an example.')
    .exitOverride()
  try {
    for (const operation of await loadOperations(args[0])) addCommand(program, operation, invoke)
    groupCommands(program)
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) tell(`error: ${explain(error)}`)
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.badInput
  }
}

// A reader such as `head` may close the pipe before we are done.
process.stdout.on('error', () => process.exit())
main(process.argv.slice(2))
