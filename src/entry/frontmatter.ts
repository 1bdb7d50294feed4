import { parse } from 'yaml'
import { messageOf } from '../base/errors.ts'
import { lineAt } from '../base/text.ts'
import type { Fields } from '../base/values.ts'
import { isFields, listOf, textOf } from '../base/values.ts'

/** A Markdown file with frontmatter, as the host reads it. */
export interface Document {
  fields: Fields
  /** The YAML between the fences; it starts on line 2. Line ends are LF, here and in `body`. */
  frontmatter: string
  body: string
  /** The line of the file on which `body` starts. */
  bodyLine: number
  /** Why a file that seems to have frontmatter loads with no fields. */
  fault?: string
}

/** Real frontmatter stays under 10 KB. */
const LARGEST_FRONTMATTER = 64 * 1024
/** As in the host, the next three dashes close it, wherever they stand. */
const FENCED = /^---[ \t]*\n(.*?)---[ \t]*\n?/s
const TOP_LEVEL_VALUE = /^([A-Za-z_-]+):[ \t]+(\S.*)$/gm
const YAML_SYNTAX = /[{}[\]*&#!|>%@`]|: /

/** Splits and parses a skill, command or agent file as leniently as the host does. Never throws. */
export function parseDocument(source: string): Document {
  const text = source.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')
  const head = text.slice(0, LARGEST_FRONTMATTER)
  const match = FENCED.exec(head)
  if (!match) return { fields: {}, frontmatter: '', body: text, bodyLine: 1, fault: whyUnfenced(head) }

  const frontmatter = match[1] ?? ''
  const parts = { frontmatter, body: text.slice(match[0].length), bodyLine: lineAt(text, match[0].length) }
  try {
    // A reading is stored as JSON, which also refuses YAML that refers to itself.
    const fields: unknown = JSON.parse(JSON.stringify(parseLeniently(frontmatter) ?? {}))
    return isFields(fields)
      ? { ...parts, fields }
      : { ...parts, fields: {}, fault: 'it is not a list of `key: value` lines' }
  } catch (error) {
    return { ...parts, fields: {}, fault: `it is not valid YAML: ${messageOf(error).split('\n', 1)[0]}` }
  }
}

function parseLeniently(yaml: string): unknown {
  try {
    return parseYaml(yaml)
  } catch {
    return parseYaml(mendYaml(yaml))
  }
}

function parseYaml(yaml: string): unknown {
  if (yaml.includes('\0')) throw new SyntaxError('it holds a NUL character')
  // The blank line stands for the opening fence, so that errors name the file's own lines.
  return parse(`\n${yaml}`, { uniqueKeys: false, logLevel: 'error' })
}

/** The host's second try: values such as `Use when: x` are taken as text, and tabs as indents. */
export function mendYaml(yaml: string): string {
  return yaml
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    .replace(TOP_LEVEL_VALUE, (line, key: string, value: string) =>
      YAML_SYNTAX.test(value) && !/^(["']).*\1$/.test(value) ? `${key}: ${JSON.stringify(value)}` : line,
    )
}

function whyUnfenced(head: string): string | undefined {
  if (/^---[ \t]*\n/.test(head)) return 'it has no closing `---` line within 64 KB'
  if (/^\s+---[ \t]*\n[\w-]+:/.test(head)) return 'the file does not start with `---` on its very first line'
  if (head.startsWith('---\r')) return 'its lines end in a lone carriage return; save it with LF or CRLF'
  if (head.includes('-\0-\0-\0')) return 'it is saved as UTF-16; save it as UTF-8'
  return undefined
}

/** A field's value as text. The host takes a number or `true` as it is written. */
export function scalar(value: unknown): string {
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : (textOf(value) ?? '').trim()
}

/** A list, or one string of phrases with commas between them. */
export function phrasesOf(value: unknown): string[] {
  const phrases = typeof value === 'string' ? value.split(/[,\n]/) : listOf(value)
  return phrases.map((phrase) => phrase.trim()).filter(Boolean)
}
