import { UserError } from '../../../base/errors.ts'

export const START_MARKER = '<!-- skill-graph:start -->'
export const END_MARKER = '<!-- skill-graph:end -->'

const MARKER = /^<!--\s*skill-graph:(start|end)\b(.*)-->$/
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/

/** Gets the words after `start` and the marker's `file:line`; returns the section's lines. */
export type Filler = (words: string[], where: string) => string[]

/** The text with each marked section filled, and not a byte changed outside them. Nothing where it has none. */
export function withSections(text: string, file: string, fill: Filler): string | undefined {
  const parts: string[] = []
  let open: { where: string; body: string } | undefined
  let fence: string | undefined
  let isMarked = false

  for (const [at, line] of text.split(/(?<=\n)/).entries()) {
    const content = line.trim()
    const where = `${file}:${at + 1}`
    // Markers in a code block are an example of markers.
    if (fence) fence = content.startsWith(fence) && /^[`~]+$/.test(content) ? undefined : fence
    else if (!open) fence = FENCE.exec(content)?.[0]
    const [, marker, words = ''] = (!fence && MARKER.exec(content)) || []

    if (marker === 'start') {
      if (open) break
      const lines = ['', ...fill(words.split(/\s+/).filter(Boolean), where), '', '']
      open = { where, body: lines.join(line.endsWith('\r\n') ? '\r\n' : '\n') }
      parts.push(line)
    } else if (marker === 'end') {
      if (!open) throw new UserError(`${where}: this end marker has no start. Put ${START_MARKER} above it.`)
      parts.push(open.body, line)
      open = undefined
      isMarked = true
    } else if (!open) parts.push(line)
  }
  if (open) throw new UserError(`${open.where}: this section is never closed. Put ${END_MARKER} on a line below it.`)
  return isMarked ? parts.join('') : undefined
}
