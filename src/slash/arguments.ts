import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { type Fields, fieldsOf, listOf } from '../base/values.ts'
import type { Operation } from '../operations/operation.ts'

/** What follows a slash command is typed as into a chat, so a quote mark counts only around a whole word. */
const WORD = /"([^"]*)"(?!\S)|'([^']*)'(?!\S)|\S+/g

export const optionFor = (property: string): string => `--${property.replace(/[A-Z]/g, '-$&').toLowerCase()}`

export function wordsIn(typed: string): string[] {
  return Array.from(typed.matchAll(WORD), ([word, double, single]) => double ?? single ?? word)
}

/** Spells a word so that `wordsIn` gives it back. */
export function quoted(word: string): string {
  if (/^[^\s"']\S*$/.test(word)) return word
  return word.includes('"') ? `'${word}'` : `"${word}"`
}

/** The CLI's options, read from the same schema. In `isProse`, what looks like an unknown option is part of the text. */
export function inputOf({ input, positional = [] }: Operation, words: string[], isProse: boolean): Fields {
  const options = Object.keys(input.properties).filter((property) => !positional.includes(property))
  const fields: Fields = {}
  const rest: string[] = []
  const queue = words.values()
  for (const word of queue) {
    const [option = '', attached] = word.split(/=(.*)/s)
    const property = options.find((one) => optionFor(one) === option)
    if (!property) {
      if (word.startsWith('--') && !isProse)
        throw new UserError(`There is no option ${option}.${didYouMean(option, options.map(optionFor))}`)
      rest.push(word)
      continue
    }
    const { type } = fieldsOf(input.properties[property])
    const value = type === 'boolean' ? true : (attached ?? queue.next().value)
    if (value === undefined) throw new UserError(`${option} needs a value.`)
    fields[property] = type === 'array' ? [...listOf(fields[property]), value] : value
  }
  const [first] = positional
  if (rest.length === 0) return fields
  if (!first) throw new UserError(`It takes only options, and "${rest[0]}" is none.`)
  return { ...fields, [first]: input.properties[first]?.type === 'array' ? rest : rest.join(' ') }
}
