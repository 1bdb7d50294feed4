import type { TSchema } from '@sinclair/typebox'
import { Argument, type Command, Option } from 'commander'
import type { Fields } from '../base/values.ts'
import type { Operation } from '../operations/operation.ts'
import { COMMAND_GROUPS } from '../operations/registry.ts'

export interface Invocation {
  operation: Operation
  input: Fields
  json: boolean
  project?: string
}

/** The first words that are no operation themselves. Each borrows the example of its first one. */
const GROUPS: Record<string, string> = {
  usage: 'List, archive, restore or erase usage records',
  runbook: 'Save procedures as skills, and edit, link and find them',
  contract: 'Read typed skills, and plan and check chains of them',
}

const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

/** Makes a command of an operation: its input schema gives the arguments and options. */
export function addCommand(
  program: Command,
  operation: Operation,
  invoke: (invocation: Invocation) => Promise<void>,
): void {
  const { name, summary, example, input, positional = [] } = operation
  const command = name.split(' ').reduce(childOf, program)
  const exampleText = `\nExample:\n  ${program.name()} ${name} ${example}`.trimEnd()
  command.description(summary).addHelpText('after', exampleText)
  const group = command.parent
  if (group && !group.description()) group.description(GROUPS[group.name()] ?? '').addHelpText('after', exampleText)

  const isRequired = (property: string): boolean => input.required?.includes(property) ?? false
  for (const property of positional)
    command.addArgument(argumentOf(property, input.properties[property], isRequired(property)))
  for (const [property, schema] of Object.entries(input.properties))
    if (!positional.includes(property))
      command.addOption(optionOf(property, schema).makeOptionMandatory(isRequired(property)))
  command.option('--json', 'Print the result as JSON.')
  command.option('--project <dir>', 'The folder that Claude Code is launched in (default: this one).')

  command.action(() => {
    // These two may also stand before the last word, where the command above takes them.
    const { json: _json, project: _project, ...options } = command.opts()
    const { json = false, project } = command.optsWithGlobals()
    const given = positional.map((property, at) => [property, command.processedArgs[at]])
    const present = given.filter(([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0))
    return invoke({ operation, input: { ...options, ...Object.fromEntries(present) }, json, project })
  })
}

/** Puts the commands under their headings in `--help`. Commander's own `help` joins the last group. */
export function groupCommands(program: Command): void {
  for (const [heading, words] of Object.entries(COMMAND_GROUPS)) {
    for (const command of program.commands) if (Object.hasOwn(words, command.name())) command.helpGroup(heading)
    program.commandsGroup(heading)
  }
  program.helpCommand('help [command]', 'Show the usage of a command, with an example')
}

function childOf(parent: Command, word: string): Command {
  return parent.commands.find((child) => child.name() === word) ?? parent.command(word).enablePositionalOptions()
}

function argumentOf(property: string, schema: TSchema | undefined, isRequired: boolean): Argument {
  const name = `${kebab(property)}${schema?.type === 'array' ? '...' : ''}`
  const argument = new Argument(isRequired ? `<${name}>` : `[${name}]`, schema?.description)
  return schema?.enum ? argument.choices(schema.enum) : argument
}

function optionOf(property: string, schema: TSchema): Option {
  const flag = `--${kebab(property)}`
  if (schema.type === 'boolean') return new Option(flag, schema.description)
  if (schema.type === 'array')
    return new Option(`${flag} <value>`, `${schema.description ?? ''} Repeat it for more.`).argParser(
      (value, earlier: string[] = []) => [...earlier, value],
    )
  const option = new Option(
    `${flag} <${schema.type === 'number' || schema.type === 'integer' ? 'number' : 'value'}>`,
    schema.description,
  )
  return schema.enum ? option.choices(schema.enum) : option
}
