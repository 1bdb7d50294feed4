import type { ProgramRun } from './command.ts'
import type { Language } from './records.ts'
import { hasWord } from './signs.ts'

export interface LanguageClues {
  /** The language of the sign that was found, if it has one. */
  signed?: string
  /** The line of that sign. */
  line: string
  /** The command and its output. */
  text: string
  runs: ProgramRun[]
  repoStacks: readonly string[]
}

const familyOf = ({ slug, base }: Language): string => base ?? slug

function byFiles(languages: Language[], text: string): Language | undefined {
  return languages.find(({ extensions }) => extensions.some((extension) => hasWord(text, `.${extension}`)))
}

/** The languages of the programs that the command runs, the last run first. `npx tsc` counts as a run of tsc. */
export function languagesRun(languages: Language[], runs: ProgramRun[]): Language[] {
  const owner = (word = ''): Language | undefined => languages.find(({ programs }) => programs.includes(word))
  return runs.toReversed().flatMap(({ program, operands }) => {
    const outer = owner(program)
    const inner = outer && owner(operands[0])
    return (inner?.base === outer?.slug && inner) || outer || []
  })
}

/** The language that failed. Where languages share tools, as Java and Kotlin do, files decide, and then the repo. */
export function languageOf(languages: Language[], clues: LanguageClues): Language | undefined {
  const { signed, text, runs, repoStacks } = clues
  const line = clues.line.replace('Node.js', 'Node')
  const run = languagesRun(languages, runs)
  const first = languages.find(({ slug }) => slug === signed) ?? byFiles(languages, line) ?? run[0]
  if (!first || first.base) return first
  // Other toolchains call the C linker too.
  if (first.slug === 'cpp' && run[0] && run[0] !== first && !byFiles([first], line)) return run[0]
  const family = languages.filter((language) => familyOf(language) === first.slug)
  if (family.length === 1) return first
  return (
    byFiles(family, line) ??
    run.find(({ base }) => base === first.slug) ??
    byFiles(
      family.filter(({ base }) => base),
      text,
    ) ??
    family.find(({ slug }) => repoStacks.includes(slug)) ??
    first
  )
}
