/** Turns "Creates and edits slides" into "creating and editing slides", which can follow "about" or "for". */

/** Verbs that descriptions use, and hardly ever as nouns. */
const PLAIN_VERBS =
  'accelerate add adapt adopt aggregate calibrate consolidate persist administer advise align annotate answer apply ask assess assign assist automate brainstorm browse ' +
  'calculate choose collect compare compile compose compute conduct configure connect construct continue convert ' +
  'coordinate create decide decode define delete deploy derive describe detect determine develop diagnose disable ' +
  'discover distribute edit embed enable enforce ensure enumerate establish evaluate execute explain explore extend ' +
  'extract facilitate fetch find fine-tune gather generate get give grow handle harden implement improve infer ' +
  'inspect install integrate interact interpret investigate iterate keep learn locate maintain make manage migrate ' +
  'navigate operate orchestrate parse perform pick predict prepare prevent produce propose provide publish ' +
  'rebuild receive recommend reconcile reconstruct recover reduce refactor refine remove render resolve respond ' +
  'restore restructure retrieve reverse-engineer revise rewrite save select send simulate solve submit subscribe ' +
  'suggest transcribe transform translate troubleshoot tune turn understand use validate write debug draw'
const VERBS_AND_NOUNS =
  'access audit author benchmark bootstrap break build bundle call capture check clean close coach commit control ' +
  'count filter read correct craft critique design document download draft drive estimate export fix flag forecast format guide ' +
  'import increase instrument interview launch list load look map measure merge mine monitor open package plan ' +
  'process profile provision pull push query rank record repair report research resume review route run scaffold ' +
  'scale scan schedule score screen search secure segment set setup share ship show sort speed split stand start ' +
  'structure surface switch sync test trace track train triage update upgrade upload view work'
const PLAIN = new Set(PLAIN_VERBS.split(' '))
const ALSO_NOUNS = new Set(VERBS_AND_NOUNS.split(' '))
const VERB_ENDING = /...(?:ize|yze|yse|ify)$|(?:[mr]|al)ise$/
const DOUBLED = /(?:^(?:commit|control|debug|embed|format|infer|submit)|^[^aeiou]+[aeiou][bdgmnpt])$/

/** Before one of these, any word at the start of a sentence is a verb. */
const OBJECT = /^ (?:an?|the|any|your|all|every) /i
const NO_VERB =
  /^(?:\w+(?:ing|ed|ly)|for|in|on|as|at|to|of|with|from|about|when|before|after|is|are|has|how|what|not|only)$/
/** Before one of these, a word such as "design" or "test" is a noun. */
const AFTER_A_NOUN =
  /^(?:$|[^ ,]|(?: \w+)? (?:principles|patterns|guidelines|skill)\b| (?:patterns?|systems?|guid\w*|checklists?|best|tools?|workflows?|skills?|agents?|specialist|strateg\w+|methodology|direction|for|of|and \w+ion)\b)/i
const HEAD = /^((?:[\w ]{1,20}: )?(?:[a-z]+ly )?)([a-z]+(?:-(?:tune|engineer)s?)?)(?=[ ,/]|$)/i
const LATER_ITEM = /(?:,? (?:and|or|then) |, |(?<=^\w+)\/)((?:[a-z]+ly )?)([a-z]+)(?=[ ,/]|$)/g
/** From here on, verbs belong to another clause. */
const SUBCLAUSE = / (?:to|that|which|who|when|where|so|how) |[(:;—–]/
/** In characters: this much says enough to stand alone. */
const SHORTEST_PHRASE = 32

function verbOf(word: string): string | undefined {
  const forms = [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')]
  return forms.find((form) => PLAIN.has(form) || ALSO_NOUNS.has(form) || VERB_ENDING.test(form))
}

const withoutEnding = (word: string): string => word.replace(/(?<=[cs]h|ss|x)es$|(?<!s)s$/, '')

function gerundOf(verb: string): string {
  if (verb === 'setup') return 'setting up'
  return `${DOUBLED.test(verb) ? verb + verb.at(-1) : verb.replace(/([^e])e$/, '$1')}ing`
}

/** `isVerb` says that the first word is one, whether or not it is a known one, as it is after "wants to". */
export function withGerunds(text: string, isVerb = false): string {
  const [head = '', before = '', first = ''] = HEAD.exec(text) ?? []
  const word = first.toLowerCase()
  const rest = text.slice(head.length)
  const takesObject = OBJECT.test(rest) && !NO_VERB.test(word)
  const verb = verbOf(word) ?? (head && (isVerb || takesObject) ? withoutEnding(word) : undefined)
  if (!verb || (!isVerb && ALSO_NOUNS.has(verb) && AFTER_A_NOUN.test(rest.replace(/^\//, ' ')))) return text
  const start = `${before.includes(':') ? before : before.toLowerCase()}${gerundOf(verb)}`
  return withLaterGerunds(start + rest, start.length, word !== verb)
}

/** Changes the verbs that are listed with the first. It stops short of a word that may be either a verb or a noun. */
function withLaterGerunds(text: string, headEnd: number, isThirdPerson: boolean): string {
  const clause = text.split(SUBCLAUSE, 1)[0] ?? ''
  let done = text.slice(0, headEnd)
  let from = headEnd
  for (const { 0: item, 2: word = '', index } of clause.matchAll(LATER_ITEM)) {
    // What is listed right after a verb is a verb too.
    const followsVerb = index === from || text.slice(from, index) === ' up'
    const verb = verbOf(word) ?? (followsVerb && !NO_VERB.test(word) ? withoutEnding(word) : undefined)
    const end = index + item.length
    if (index < from || !verb || (word !== verb) !== isThirdPerson) continue
    const after = text.slice(end)
    if (ALSO_NOUNS.has(verb) && !followsVerb && !OBJECT.test(after)) {
      if (AFTER_A_NOUN.test(after) || after.startsWith(',')) continue
      // Without a comma or an ending, it may share a noun with the word before it: "by date or release number".
      if (!isThirdPerson && !item.startsWith(',') && index >= SHORTEST_PHRASE) continue
      if (index >= SHORTEST_PHRASE) return done + text.slice(from, index)
    }
    done += text.slice(from, end - word.length) + gerundOf(verb)
    from = end
  }
  // After a subclause, a further verb that cannot be that clause's would keep its old form, so the phrase ends before it.
  const rest = text.slice(clause.length)
  if (rest.startsWith(isThirdPerson ? ' that ' : ' to ')) return done + text.slice(from)
  const stray = [...rest.matchAll(LATER_ITEM)].find(({ 2: word = '' }) => {
    const verb = verbOf(word)
    return verb && !ALSO_NOUNS.has(verb) && (word !== verb) === isThirdPerson
  })
  return done + text.slice(from, stray && clause.length + stray.index)
}
