import { isIn, type ShellStep } from './shell.ts'

/** Interpreters, each with the arguments that give it its code on the command line. */
const INLINE_FLAGS: Record<string, string | undefined> = {
  python: ' -c ',
  py: ' -c ',
  node: ' -e -p -pe --eval --print ',
  bun: ' -e -p --eval --print ',
  tsx: ' -e -p --eval --print ',
  'ts-node': ' -e -p --eval --print ',
  deno: ' eval ',
  ruby: ' -e -ne -pe ',
  perl: ' -e -E -ne -pe -le -lne ',
  php: ' -r ',
  elixir: ' -e ',
}
/** Programs that start an interpreter in some environment, as in `uv run python`. */
const LAUNCHERS =
  ' uv uvx poetry pipenv pdm hatch conda mamba micromamba pixi npx pnpm yarn bunx bundle mise docker podman kubectl' +
  ' dotenv doppler '
/** Interpreters' options that take a value. */
const VALUE_OPTIONS = ' -W -X -r --require --import --loader --env-file '
/** Frameworks' commands that run the code that they are given, each as `program:subcommand`. */
const CONSOLES = ' manage.py:shell rails:runner artisan:tinker '
const EXTENSIONS = ' py js mjs cjs ts mts rb pl php exs sh ps1 '
const TEMP_FOLDERS = ['/tmp/', '/private/tmp/', '/var/tmp/', '$tmp', '${tmp', '$temp/', '$env:temp/', '$env:tmp/']
const TEMP_PARTS = ['/var/folders/', '/appdata/local/temp/', '/scratchpad/', '/scratch/']

/** What a run executes, when that is a script and not a tool. */
export interface ScriptRun {
  /** Empty for code that is given on the command line or through standard input. */
  file: string
  /** The agent wrote it for this one use, so its failure is not the project's. */
  isThrowaway: boolean
}

/** A program's name without its folder, its Windows extension or its version. */
export function programOf(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1)
  if (name.startsWith('python3')) return 'python'
  if (name.startsWith('pip3')) return 'pip'
  return isIn(' .exe .cmd .bat ', name.slice(-4)) ? name.slice(0, -4) : name
}

const isScriptFile = (word: string): boolean =>
  word.includes('.') && isIn(EXTENSIONS, word.slice(word.lastIndexOf('.') + 1))

function isTemporary(path: string): boolean {
  const lowered = path.toLowerCase()
  return (
    TEMP_FOLDERS.some((start) => lowered.startsWith(start)) || TEMP_PARTS.some((part) => `/${lowered}`.includes(part))
  )
}

/** Whether the steps went into the temp folder itself. A folder further down may be a checkout of the project. */
function entersTempFolder(steps: ShellStep[]): boolean {
  const folder = steps.findLast(({ words }) => words[0] === 'cd')?.words[1]
  return (
    folder !== undefined &&
    isTemporary(`${folder}/`) &&
    !isTemporary(folder.slice(0, folder.lastIndexOf('/', folder.length - 2) + 1))
  )
}

/** What an interpreter is told to run: a file, a subcommand, `-m`, `-` or an inline flag. The rest belongs to that. */
function subjectOf(args: string[], inlineFlags: string): string | undefined {
  return args.find((word, at) =>
    word[0] === '-'
      ? isIn(' - -m --test ', word) || isIn(inlineFlags, word)
      : word !== 'run' && !isIn(VALUE_OPTIONS, args[at - 1] ?? ''),
  )
}

/** The script that a step runs, if any. `words` start at the step's program. */
export function scriptOf(words: string[], earlier: ShellStep[]): ScriptRun | undefined {
  const first = programOf(words[0] ?? '')
  const candidates = isIn(LAUNCHERS, first) ? words : [first]
  const at = candidates.findIndex((word) => Object.hasOwn(INLINE_FLAGS, programOf(word)))
  const inlineFlags = at === -1 ? undefined : INLINE_FLAGS[programOf(words[at] ?? '')]
  const subject = inlineFlags && subjectOf(words.slice(at + 1), inlineFlags)
  const isInline = inlineFlags && (!subject || subject === '-' || isIn(inlineFlags, subject))
  const isConsole = words.some((word, place) => isIn(CONSOLES, `${programOf(word)}:${words[place + 1]}`))
  if (isInline || isConsole) return { file: '', isThrowaway: true }

  const file = (subject ? [subject] : words.slice(0, isIn(' sh bash zsh uv ', first) ? 3 : 1)).find(isScriptFile)
  if (!file) return undefined
  const name = file.startsWith('./') ? file.slice(2) : file
  // A file in a folder of the project may be meant to stay, even if this command has only just written it.
  const isLoose =
    !name.includes('/') && (entersTempFolder(earlier) || earlier.some(({ writes }) => writes.includes(name)))
  return { file, isThrowaway: isLoose || isTemporary(file) }
}
