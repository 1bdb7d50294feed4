import MarkdownIt from 'markdown-it'
import { once } from '../base/once.ts'

/** A heading, paragraph, table or piece of code. Those in lists and quotes come without their markers. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'table' | 'code'
  text: string
  /** The line on which `text` starts, counted from 0. */
  line: number
  /** 1 to 6 for a heading. */
  depth: number
  /** Whether it stands in a list. */
  isItem: boolean
}

/** Only blocks are parsed: inline markup is most of a parser's work, and words and names are found without it. */
const parser = once(() => {
  // Skills wrap their Markdown in tags such as <steps>, which an HTML block would swallow.
  const made = new MarkdownIt('commonmark', { html: false })
  made.core.ruler.enableOnly(['normalize', 'block'])
  made.block.ruler.disable('reference')
  return made
})

/** CommonMark's block tokens, each with the lines that it spans as `map`. For code that edits a file in place. */
export function tokensIn(markdown: string): ReturnType<ReturnType<typeof parser>['parse']> {
  return parser().parse(markdown, {})
}

export function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = []
  let depth = 0
  let lists = 0
  for (const { type, tag, nesting, map, content: text } of tokensIn(markdown)) {
    const line = map?.[0] ?? 0
    const isItem = lists > 0
    if (type === 'inline')
      blocks.push({ kind: depth > 0 ? 'heading' : text[0] === '|' ? 'table' : 'paragraph', text, line, depth, isItem })
    else if (type === 'fence') blocks.push({ kind: 'code', text, line: line + 1, depth, isItem })
    else if (type === 'code_block') blocks.push({ kind: 'code', text, line, depth, isItem })
    else if (tag === 'li') lists += nesting
    depth = type === 'heading_open' ? Number(tag[1]) : 0
  }
  return blocks
}
