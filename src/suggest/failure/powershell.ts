/** PowerShell's commands, by the POSIX program that does the same job. */
const COUNTERPARTS: Record<string, string | undefined> = {
  cd: ' set-location sl chdir push-location ',
  cat: ' get-content gc type get-winevent get-eventlog receive-job ',
  grep: ' select-string sls findstr ',
  curl: ' invoke-webrequest invoke-restmethod iwr irm ',
  tee: ' tee-object out-file set-content add-content ',
  ':': ' select where foreach % ? measure dir gci gcm del ni ri write try catch finally elseif throw return ',
}

const HERE_STRING = /@(['"])\r?\n[\s\S]*?(?:\n\1@|$)/g
/** A variable at the start of a statement, which is either assigned to or is part of an expression. */
const VARIABLE = /(^|[;\n(] *)\$[\w:]+( *= *(?=[a-z&]|\.\.?\/))?/g

/** A PowerShell line in the POSIX shell's grammar, as far as it matters for telling which programs run. */
export function asPosix(line: string): string {
  return line
    .toLowerCase()
    .replace(HERE_STRING, ':')
    .replaceAll('\\', '/')
    .replace(/`\r?\n|`.|\*(?=>)/g, ' ')
    .replace(/\s\{|\}(?=\s|;|$)/g, ';')
    .replace(VARIABLE, (_, start: string, assignsOutput?: string) => (assignsOutput ? start : `${start}: `))
}

/** The POSIX name of a cmdlet or alias. Cmdlets that start no other program do no work that a fixer could mend. */
export function counterpartOf(program: string): string {
  const known = Object.keys(COUNTERPARTS).find((name) => COUNTERPARTS[name]?.includes(` ${program} `))
  const isCmdlet =
    /^(?:get|set|new|remove|copy|move|rename|test|write|out|select|where|foreach|sort|format|measure|convert\w+|import|pop|stop|wait|join|split|resolve|clear)-[a-z]+$/
  return known ?? (isCmdlet.test(program) || program === 'start-sleep' ? ':' : program)
}
