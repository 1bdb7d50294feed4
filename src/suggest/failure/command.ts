import { type Step, stepsOf } from './shell.ts'

/** A program that does work of its own, and so can fail in earnest. */
interface Run {
  program: string
  /** Its arguments, without flags. */
  operands: string[]
}

export interface Command {
  runs: Run[]
  /** It also prints files, logs or history, which may hold old errors. */
  quotes: boolean
  /** The exit status of a run is lost to a pipe or to a later step. */
  hidesStatus: boolean
}

// Lists are spaced strings: one search each, and nothing to build when the hook starts.
const WRAPPERS = ' sudo env time timeout nice nohup exec command xargs stdbuf do then else if elif while until ! { '
/** Those that take a value, as in `sudo -u postgres`. */
const WRAPPER_OPTIONS = ' -u -s -I '
const SHELLS = ' sh bash zsh '
const MANUAL_FLAGS = ' --help --explain '
const QUIET =
  ' cd pushd popd export set unset source . ulimit echo printf true false : exit test [ [[ sleep wait kill pkill mkdir' +
  ' rm cp mv touch chmod ln ls pwd which wc date for done fi } tee '
const READERS =
  ' cat bat tac nl head tail less more grep egrep fgrep zgrep zcat rg ag ack sed awk cut sort uniq diff jq yq find' +
  ' strings curl wget ssh journalctl dmesg man '
const READING_SUBCOMMANDS: Record<string, string | undefined> = {
  git: ' log show diff grep blame status reflog branch tag ',
  gh: ' view list diff api checks search watch ',
  docker: ' logs inspect cat grep tail ',
  'docker-compose': ' logs ',
  podman: ' logs inspect ',
  kubectl: ' logs describe events cat grep tail ',
}

const isIn = (list: string, word: string): boolean => list.includes(` ${word} `)

/** Whether a word comes before the program: a variable assignment, or a wrapper with its flags and numbers. */
function isPreamble(word: string, previous = ''): boolean {
  return (
    isIn(WRAPPERS, word) ||
    isIn(WRAPPER_OPTIONS, previous) ||
    word.includes('=') ||
    '-0123456789'.includes(word.charAt(0))
  )
}

function runOf({ words }: Step): Run {
  const start = words.findIndex((word, at) => !isPreamble(word, words[at - 1]))
  const path = words[start] ?? ':'
  const name = path.slice(path.lastIndexOf('/') + 1)
  const versioned = ['python', 'pip'].find((program) => name.startsWith(`${program}3`))
  return { program: versioned ?? name, operands: words.slice(start + 1).filter((word) => word[0] !== '-') }
}

function isReader({ program, operands }: Run): boolean {
  const subcommands = Object.hasOwn(READING_SUBCOMMANDS, program) && READING_SUBCOMMANDS[program]
  return subcommands ? operands.slice(0, 3).some((word) => isIn(subcommands, word)) : isIn(READERS, program)
}

/** Puts the steps of `bash -c "…"` in its place. */
function opened(step: Step): Step[] {
  const { program, operands } = runOf(step)
  if (!isIn(SHELLS, program) || !step.words.some((word) => word === '-c' || word === '-lc')) return [step]
  return stepsOf(operands[0] ?? '').map((inner) => ({ ...inner, next: inner.next || step.next }))
}

function namesLog(word: string): boolean {
  return word.endsWith('.log') || word.includes(".log'") || word.includes('.log"')
}

export function readCommand(line: string): Command {
  const steps = stepsOf(line).flatMap(opened)
  const keepsPipeStatus = line.includes('pipefail')
  const losesStatus = ({ next }: Step): boolean => next !== '&&' && !(next === '|' && keepsPipeStatus)
  const command: Command = { runs: [], quotes: false, hidesStatus: false }
  /** Files that hold this command's own output. */
  const fresh: string[] = []
  let isQuoting = false
  for (const [position, step] of steps.entries()) {
    const run = runOf(step)
    if (run.program === 'tee') fresh.push(...run.operands)
    const readsOldText = !run.operands.some((file) => fresh.includes(file))
    if (!step.isPiped) isQuoting = false
    if (isReader(run) || step.words.some((word) => isIn(MANUAL_FLAGS, word)))
      isQuoting ||= !step.isPiped && readsOldText
    else if (!isIn(QUIET, run.program)) {
      // What is piped into a program is its input, not ours.
      isQuoting = false
      command.runs.push(run)
      command.hidesStatus ||= steps.slice(position, -1).some(losesStatus)
    }
    if (command.runs.length > 0) fresh.push(...step.writes)
    command.quotes ||= isQuoting && step.next !== '|' && step.writes.length === 0
    command.quotes ||= readsOldText && run.operands.some(namesLog) && !isIn(QUIET, run.program)
  }
  return command
}

/** Cheap enough for every successful command: `false` is certain, and `true` means that it is worth a look. */
export function canMaskFailure(line: string): boolean {
  const hasOperator = line.includes('|') || line.includes(';') || line.includes('\n')
  return hasOperator && readCommand(line).hidesStatus
}
