/** Verbs that descriptions open with. */
const VERBS = new Set(
  (
    'access add adapt analyse analyze answer apply assess audit author automate benchmark brainstorm build bundle ' +
    'calculate capture check choose classify clean collect commit compare compile conduct configure connect ' +
    'convert coordinate craft create debug decide define delete deploy design detect develop diagnose discover ' +
    'disable distribute do document draft edit embed enable enforce evaluate execute explain explore export extract ' +
    'fetch find fix forecast format gather generate get grow guide handle harden identify implement import improve ' +
    'increase initialize inspect install integrate interpret investigate launch list load maintain make manage map ' +
    'measure merge migrate monitor optimise optimize orchestrate organize package perform plan prepare prevent ' +
    'prioritize process produce profile publish pull push query read record reduce refactor refine remove render ' +
    'repair research resolve restructure resume review rewrite run save scaffold scan score search secure select ' +
    'send set setup ship show simplify solve speed split start structure submit suggest summarise summarize sync ' +
    'test trace track train transform translate triage troubleshoot tune turn understand update upgrade validate ' +
    'verify iterate scale operate extend retrieve control synthesize schedule view visualize work write'
  ).split(' '),
)
const DOUBLED = /^(?:commit|debug|embed|format|get|map|plan|run|scan|set|ship|split|submit)$/
/** After these, a word such as "design" or "test" was a noun. */
const AFTER_A_NOUN = /^ (?:patterns?|systems?|guide\w*|checklist|best|tools?|workflow|skill|agent|specialist|for|of)\b/i
const LEADING_LIST = /^[a-z]+(?:(?:,? (?:and|or) |, )[a-z]+){0,8}(?= |$)/i
const LATER_ITEM = /(?:,| and| or) ([a-z]+) /g

/**
 * "Creates and edits slides" becomes "creating and editing slides". Text stays as it is
 * where some verbs would change and others would not.
 */
export function withGerunds(text: string): string {
  const list = LEADING_LIST.exec(text)?.[0] ?? ''
  const rest = text.slice(list.length)
  const words = list.split(/,? /).filter((word) => word !== 'and' && word !== 'or')
  if (!words.every(verbOf) || (words.length === 1 && AFTER_A_NOUN.test(rest))) return text
  if (Array.from(rest.matchAll(LATER_ITEM)).some(([, word = '']) => verbOf(word))) return text
  return list.replace(/[a-z]+/gi, gerundOf) + rest
}

function verbOf(word: string): string | undefined {
  const lower = word.toLowerCase()
  const forms = [lower, lower.replace(/s$/, ''), lower.replace(/es$/, ''), lower.replace(/ies$/, 'y')]
  return forms.find((form) => VERBS.has(form))
}

function gerundOf(word: string): string {
  const verb = verbOf(word)
  if (!verb) return word
  if (verb === 'setup') return 'setting up'
  return `${DOUBLED.test(verb) ? verb + verb.at(-1) : verb.replace(/e$/, '')}ing`
}
