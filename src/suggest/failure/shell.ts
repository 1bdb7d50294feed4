/** One simple command of a command line. */
export interface ShellStep {
  words: string[]
  /** Its input is the output of the step before. */
  isPiped: boolean
  /** The files that it redirects into. */
  writes: string[]
  /** The operator after it, or an empty string after the last step. */
  next: string
}

/** Only this many tokens are read, since the start of a longer command line is enough to tell what it does. */
const MOST_TOKENS = 400

/** A token is an operator, a comment, or a word with its quotes. No two branches start alike, so matching is linear. */
const TOKEN = /\d?>&\d|&?>>?|<<<|<<-?|\|[|&]?|&&?|[;\n()<]|#.*|(?:[^\s'"\\|&;()<>]|'[^']*'|"(?:[^"\\]|\\.)*"|\\.)+/g
const SEPARATORS = ['|', '|&', '||', '&&', '&', ';', '\n', '(', ')']

/** Lists of words are strings with a space around each word, so that a hook has no sets to build when it starts. */
export const isIn = (list: string, word: string): boolean => list.includes(` ${word} `)

function unquoted(word: string): string {
  return word[0] === '"' || word[0] === "'" ? word.slice(1, -1) : word
}

/** Where the line that closes a here-document ends. */
function endOfHeredoc(line: string, from: number, delimiter: string): number {
  const at = `${line}\n`.indexOf(`\n${delimiter}\n`, from - 1)
  return at === -1 ? line.length : at + delimiter.length + 1
}

/** Reads enough of the shell's grammar to tell which programs run. Here-documents are skipped, and nothing is expanded. */
export function stepsOf(line: string): ShellStep[] {
  let step: ShellStep = { words: [], isPiped: false, writes: [], next: '' }
  const steps = [step]
  let previous = ''
  let heredoc = ''
  TOKEN.lastIndex = 0
  for (let count = 0; count < MOST_TOKENS; count++) {
    const token = TOKEN.exec(line)?.[0]
    if (!token) break
    if (token === '\n' && heredoc) {
      TOKEN.lastIndex = endOfHeredoc(line, TOKEN.lastIndex, heredoc)
      heredoc = ''
    }
    if (SEPARATORS.includes(token)) {
      if (step.words.length > 0 && token !== ')' && line[TOKEN.lastIndex - 2] !== '\\') {
        step.next = token
        step = { words: [], isPiped: token === '|' || token === '|&', writes: [], next: '' }
        steps.push(step)
      }
    } else if (previous === '<<' || previous === '<<-') heredoc = unquoted(token)
    else if (previous.endsWith('>')) step.writes.push(unquoted(token))
    else if (!'#<>&'.includes(token.charAt(0)) && !token.startsWith('2>')) step.words.push(unquoted(token))
    previous = token
  }
  return steps.filter(({ words }) => words.length > 0)
}
