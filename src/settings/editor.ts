/** Changes a JSON file in place: comments, layout, long numbers and text in any encoding stay as they are. */

import { createScanner, type Edit, findNodeAtLocation, format, modify, type Node, parseTree } from 'jsonc-parser'
import { UserError } from '../base/errors.ts'
import { sum } from '../base/numbers.ts'
import type { Fields, KeyPath } from '../base/values.ts'
import { isFields, jsonText } from '../base/values.ts'
import { parseSettings } from './reader.ts'

const ASCII_END = 0x80

/** `change` alters the parsed settings, and only what it altered is rewritten. */
export function editedSettings(path: string, bytes: Uint8Array, change: (fields: Fields) => void): Uint8Array {
  const before = parseSettings(path, decoded(bytes))
  const after = parseSettings(path, decoded(bytes))
  change(after)
  if (decoded(bytes).trim() === '') return new TextEncoder().encode(jsonText(after))
  const edited = differences(before, after, []).reduce(withValue, bytes)
  if (differences(parseSettings(path, decoded(edited)), after, []).length === 0) return edited
  throw new UserError(`${path} is unchanged, because it gives one key twice. Remove one of the two and try again.`)
}

/** Keeps a byte order mark, so that the text and the bytes line up. */
const decoded = (bytes: Uint8Array): string => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)

/** No `value` is a removal. A last key of -1 appends to a list. */
interface Difference {
  keys: KeyPath
  value?: unknown
}

function differences(before: unknown, after: unknown, keys: KeyPath): Difference[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return []
  if (isFields(before) && isFields(after))
    return Object.keys({ ...before, ...after }).flatMap((key) => differences(before[key], after[key], [...keys, key]))
  if (!Array.isArray(before) || !Array.isArray(after)) return [{ keys, value: after }]
  let kept = 0
  const removals = before.flatMap((item, at): Difference[] => {
    if (JSON.stringify(item) !== JSON.stringify(after[kept])) return [{ keys: [...keys, at] }]
    kept++
    return []
  })
  return [...removals.reverse(), ...after.slice(kept).map((value) => ({ keys: [...keys, -1], value }))]
}

function withValue(bytes: Uint8Array, { keys, value }: Difference): Uint8Array {
  const text = decoded(bytes)
  if (value === undefined) return applied(bytes, removal(text, keys))
  const edits = modify(text, keys, value, {})
  const edited = applied(bytes, edits)
  const [{ offset = 0, content = '' } = {}] = edits
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const style = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: text.includes('\r\n') ? '\r\n' : '\n' }
  const isOnItsOwnLines = text.trim().includes('\n') || text.trim() === '{}'
  if (!isOnItsOwnLines) return edited
  const layout = format(decoded(edited), { offset, length: content.length }, style)
  return applied(
    edited,
    layout.filter((edit) => edit.offset >= offset && edit.offset <= offset + content.length),
  )
}

/** Takes out a value, the space before it and one comma. The library's own removal also takes the comments around it. */
function removal(text: string, keys: KeyPath): Edit[] {
  const root = parseTree(text)
  const found = root && findNodeAtLocation(root, keys)
  const node = found?.parent?.type === 'property' ? found.parent : found
  if (!node) return []
  const siblings = node.parent?.children ?? []
  const comma = commaAfter(text, node) ?? commaAfter(text, siblings[siblings.indexOf(node) - 1])
  const lead = text.slice(0, node.offset)
  // The line break that ends a comment has to stay.
  const start = /\/\/.*$/.test(lead.trimEnd().slice(lead.trimEnd().lastIndexOf('\n')))
    ? node.offset
    : lead.trimEnd().length
  const own = { offset: start, length: node.offset + node.length - start, content: '' }
  return comma === undefined ? [own] : [own, { offset: comma, length: 1, content: '' }]
}

function commaAfter(text: string, node: Node | undefined): number | undefined {
  if (!node) return undefined
  const scanner = createScanner(text, true)
  scanner.setPosition(node.offset + node.length)
  scanner.scan()
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
}

/**
 * Edits the bytes and not the text, since decoding loses what is not UTF-8. An edit starts and ends before an ASCII
 * character, and the n-th such character of the text is the n-th such byte of the file.
 */
function applied(bytes: Uint8Array, edits: Edit[]): Uint8Array {
  const text = decoded(bytes)
  const byteAt = (offset: number): number => {
    let toPass = text.slice(0, offset).replace(/[^\0-\x7f]+/g, '').length
    const at = bytes.findIndex((byte) => byte < ASCII_END && toPass-- === 0)
    return at < 0 ? bytes.length : at
  }
  return edits
    .toSorted((a, b) => b.offset - a.offset)
    .reduce((rest, { offset, length, content }) => {
      const parts = [
        rest.subarray(0, byteAt(offset)),
        new TextEncoder().encode(content),
        rest.subarray(byteAt(offset + length)),
      ]
      const joined = new Uint8Array(sum(parts.map((part) => part.length)))
      parts.reduce((at, part) => {
        joined.set(part, at)
        return at + part.length
      }, 0)
      return joined
    }, bytes)
}
