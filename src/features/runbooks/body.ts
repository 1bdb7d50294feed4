/** The two parts of a runbook's Markdown that we read and write: its first heading, and the list under "Steps". */

const TITLE = /^#\s+(?=\S)/
const STEPS_HEADING = /^#{2,3}\s+steps\b/i
const HEADING = /^#{1,6}\s/
const ITEM = /^(?:\d{1,9}[.)]|[-*+])\s+/
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/

interface Line {
  text: string
  /** Empty inside a code block, where nothing is a heading or a step. */
  prose: string
}

interface Layout {
  lines: string[]
  title: number
  heading: number
  /** The line on which each step starts, and the line after the last step. */
  starts: number[]
  end: number
}

export function titleOf(body: string): string | undefined {
  const { lines, title } = layoutOf(body)
  return lines[title]?.replace(TITLE, '').trim()
}

export function stepsOf(body: string): string[] {
  const { lines, starts, end } = layoutOf(body)
  return starts.map((start, at) => {
    const [first = '', ...rest] = lines.slice(start, starts[at + 1] ?? end)
    const width = ITEM.exec(first)?.[0].length ?? 0
    const indent = new RegExp(`^(?: {1,${Math.min(width, 12)}}|\\t)`)
    return [first.slice(width), ...rest.map((line) => line.replace(indent, ''))].join('\n').trim()
  })
}

export function withTitle(body: string, title: string): string {
  const { lines, title: at } = layoutOf(body)
  return at === -1 ? `\n# ${title}\n${body}` : lines.with(at, `# ${title}`).join('\n')
}

export function withSteps(body: string, steps: string[]): string {
  const { lines, heading, starts, end } = layoutOf(body)
  const list = steps.map((step, at) => {
    const marker = `${at + 1}. `
    return marker + step.replace(/\n(?=[^\n])/g, `\n${' '.repeat(marker.length)}`)
  })
  if (heading === -1) return steps.length > 0 ? `${body.trimEnd()}\n\n## Steps\n\n${list.join('\n')}\n` : body
  const [first] = starts
  if (first === undefined) return lines.toSpliced(heading + 1, 0, '', ...list).join('\n')
  return lines.toSpliced(first, end - first, ...list).join('\n')
}

function layoutOf(body: string): Layout {
  const lines = linesOf(body)
  const heading = lines.findIndex(({ prose }) => STEPS_HEADING.test(prose))
  const starts: number[] = []
  let end = heading + 1
  let isInStep = false
  for (let at = end; heading !== -1 && at < lines.length; at++) {
    const { text, prose } = lines[at] ?? { text: '', prose: '' }
    if (HEADING.test(prose)) break
    // Bullets after a numbered list are notes, not more steps.
    const isStep = ITEM.test(prose) && /^\d/.test(prose) === /^\d/.test(lines[starts[0] ?? at]?.text ?? '')
    if (isStep) starts.push(at)
    if (!text.trim()) continue
    isInStep = isStep || (isInStep && (at === end || /^\s/.test(text)))
    if (isInStep) end = at + 1
  }
  const title = lines.findIndex(({ prose }) => TITLE.test(prose))
  return { lines: lines.map(({ text }) => text), title, heading, starts, end }
}

function linesOf(body: string): Line[] {
  let fence: string | undefined
  return body.split('\n').map((text) => {
    const isCode = fence !== undefined
    if (!fence) fence = FENCE.exec(text)?.[0]
    else if (text.startsWith(fence)) fence = undefined
    return { text, prose: isCode ? '' : text }
  })
}
