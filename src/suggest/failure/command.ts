import { asPosix, counterpartOf } from './powershell.ts'
import { programOf, scriptOf } from './scripts.ts'
import { isIn, type ShellStep, stepsOf } from './shell.ts'

export type Shell = 'posix' | 'powershell'

/** A program that does real work, so that its failure can be a failure of the project. */
export interface ProgramRun {
  program: string
  /** Its arguments, without flags. */
  operands: string[]
  /** The file that it executes, if it is a script. */
  script?: string
}

export interface CommandLine {
  runs: ProgramRun[]
  /** It also prints files, logs or history, which may hold old errors. */
  quotes: boolean
  /** The exit status of a run is lost to a pipe or to a later step. */
  hidesStatus: boolean
  /** It also runs code that the agent wrote for this one use. Such code is not among `runs`. */
  hasThrowaway: boolean
}

const WRAPPERS = ' sudo env time timeout nice nohup exec command xargs stdbuf do then else if elif while until ! { '
/** The wrappers' options that take a value, as in `sudo -u postgres`. */
const WRAPPER_OPTIONS = ' -u -s -I '
const POSIX_SHELLS = ' sh bash zsh '
const SHELLS = `${POSIX_SHELLS}pwsh powershell cmd `
const SHELL_FLAGS = ' -c -lc -Command -command /c '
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
const PACKAGE_QUESTIONS = ' view info show search why explain outdated whoami '
const PROBING_SUBCOMMANDS: Record<string, string | undefined> = {
  npm: PACKAGE_QUESTIONS,
  pnpm: PACKAGE_QUESTIONS,
  yarn: PACKAGE_QUESTIONS,
  pip: ' show index list ',
  cargo: ' search info ',
  go: ' doc env version ',
  git: ' merge-tree ',
}

/** Whether a word comes before the program: a variable assignment, or a wrapper with its flags and numbers. */
function isPreamble(word: string, previous = ''): boolean {
  return (
    isIn(WRAPPERS, word) ||
    isIn(WRAPPER_OPTIONS, previous) ||
    word.includes('=') ||
    '-0123456789'.includes(word.charAt(0))
  )
}

function fromProgram({ words }: ShellStep): string[] {
  const start = words.findIndex((word, at) => !isPreamble(word, words[at - 1]))
  return start === -1 ? [':'] : words.slice(start)
}

function runOf(words: string[]): ProgramRun {
  return { program: programOf(words[0] ?? ''), operands: words.slice(1).filter((word) => word[0] !== '-') }
}

/** Whether it only asks about a package or a tool, where a failure is an answer like any other. */
function isProbe(words: string[], { program, operands }: ProgramRun): boolean {
  if (words.at(-1) === '--version') return operands.length <= 1 && !words.some((word) => word.includes('/'))
  const subcommands = Object.hasOwn(PROBING_SUBCOMMANDS, program) && PROBING_SUBCOMMANDS[program]
  return subcommands ? isIn(subcommands, operands[0] ?? '') : false
}

function isReader({ program, operands }: ProgramRun): boolean {
  const subcommands = Object.hasOwn(READING_SUBCOMMANDS, program) && READING_SUBCOMMANDS[program]
  return subcommands ? operands.slice(0, 3).some((word) => isIn(subcommands, word)) : isIn(READERS, program)
}

/** The steps of a line, with those of `bash -c "…"` or `pwsh -Command "…"` in that step's place. */
function stepsIn(line: string, shell: Shell): ShellStep[] {
  const steps = stepsOf(shell === 'powershell' ? asPosix(line) : line)
  return steps.flatMap((step) => {
    if (shell === 'powershell') step.words[0] = counterpartOf(step.words[0] ?? '')
    const words = fromProgram(step)
    const program = programOf(words[0] ?? '')
    const flag = isIn(SHELLS, program) ? words.findIndex((word) => isIn(SHELL_FLAGS, word)) : -1
    if (flag === -1) return [step]
    const isPosix = isIn(POSIX_SHELLS, program)
    const code = isPosix ? (words[flag + 1] ?? '') : words.slice(flag + 1).join(' ')
    return stepsIn(code, isPosix ? 'posix' : 'powershell').map((inner) => ({ ...inner, next: inner.next || step.next }))
  })
}

function namesLog(word: string): boolean {
  return word.endsWith('.log') || word.includes(".log'") || word.includes('.log"')
}

export function readCommand(line: string, shell: Shell = 'posix'): CommandLine {
  const steps = stepsIn(line, shell)
  const keepsPipeStatus = line.includes('pipefail')
  const losesStatus = ({ next }: ShellStep): boolean => next !== '&&' && !(next === '|' && keepsPipeStatus)
  const command: CommandLine = { runs: [], quotes: false, hidesStatus: false, hasThrowaway: false }
  /** Files that hold this command's own output. */
  const fresh: string[] = []
  let isQuoting = false
  for (const [position, step] of steps.entries()) {
    const words = fromProgram(step)
    const run = runOf(words)
    if (run.program === 'tee') fresh.push(...run.operands)
    const readsOldText = !run.operands.some((file) => fresh.includes(file))
    if (!step.isPiped) isQuoting = false
    if (isReader(run) || step.words.some((word) => isIn(MANUAL_FLAGS, word)))
      isQuoting ||= !step.isPiped && readsOldText
    else if (!isIn(QUIET, run.program) && !isProbe(words, run)) {
      // Text that is piped into a program does not reach the output.
      isQuoting = false
      const script = scriptOf(words, steps.slice(0, position))
      if (script?.isThrowaway) command.hasThrowaway = true
      else {
        command.runs.push({ ...run, script: script?.file })
        command.hidesStatus ||= steps.slice(position, -1).some(losesStatus)
      }
    }
    if (command.runs.length > 0) fresh.push(...step.writes)
    command.quotes ||= isQuoting && step.next !== '|' && step.writes.length === 0
    command.quotes ||= readsOldText && run.operands.some(namesLog) && !isIn(QUIET, run.program)
  }
  return command
}

/** Whether a command that exited 0 can have failed all the same. It is cheap enough to ask of every command. */
export function canMaskFailure(line: string, shell?: Shell): boolean {
  const hasOperator = line.includes('|') || line.includes(';') || line.includes('\n')
  return hasOperator && readCommand(line, shell).hidesStatus
}
