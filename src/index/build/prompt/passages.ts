/** The parts of an entry's text, by what each says about when to use it. */
export interface Passages {
  /** The sentences that speak for it. */
  wanted: string[]
  /** What it says that it is not for, or sends to another skill. */
  excluded: string
  /** Phrases that the description quotes as things a user would say. */
  quoted: string[]
}

export interface BodyPassages {
  headings: string
  /** The opening, and sections such as "When to use". */
  usage: string
  prose: string
  code: string
}

/** Far longer than the host lists; what follows is no summary. */
const LONGEST_DESCRIPTION = 2000
const LONGEST_BODY = 24_000

const SENTENCE_END = /(?<=[.!?。]["'”]?)(?<!\b(?:e\.g|i\.e|vs|etc)\.)\s+(?=[^a-z])|\n+/
const EXCLUSION =
  /\b(?:(?:do not|don't|never|not to|should not) (?:be )?(?:use|trigger|invoke|activate|load|apply)|not (?:intended |meant |suitable )?for\b|not when\b|does not (?:cover|handle|apply)|skip (?:this |it )?(?:when|if|for)\b|skip:)/i
const REFERRAL = /^for .{3,200}(?:\bsee|, use|→|\bprefer)\b|\buse \S+ (?:skill )?instead\b|^(?:see also|related)\b/i
const QUOTED = /"([^"]{3,80})"|“([^”]{3,80})”|(?<!\w)'((?:[^']|(?<=\w)'(?=\w)){3,80})'(?!\w)/g
/** Agents' descriptions often go on with whole example dialogues, of which only the user's lines are requests. */
const EXAMPLES = /<example>|\bExamples?:\s*(?:\\n|\n|<)/
const USER_LINE = /\buser: "([^"]{3,200})"/gi

export function descriptionPassages(description: string): Passages {
  const text = description.slice(0, LONGEST_DESCRIPTION)
  const summary = text.split(EXAMPLES, 1)[0] ?? ''
  const wanted: string[] = []
  const excluded: string[] = []
  for (const sentence of summary.split(SENTENCE_END)) {
    const cut = REFERRAL.test(sentence) ? 0 : sentence.search(EXCLUSION)
    if (cut !== 0) wanted.push(cut < 0 ? sentence : sentence.slice(0, cut))
    if (cut >= 0) excluded.push(sentence.slice(cut))
  }
  const requests = Array.from(text.slice(summary.length).matchAll(USER_LINE), (match) => match[1] ?? '')
  return {
    wanted: [...wanted, ...requests],
    excluded: excluded.join('\n'),
    quoted: Array.from(wanted.join('\n').matchAll(QUOTED), (match) => match[1] ?? match[2] ?? match[3] ?? ''),
  }
}

const USAGE_HEADING = /when to|use (?:this|when|cases?)|trigger|activat|overview|purpose|scope|capabilit|keywords/i
const OTHERS_HEADING = /\bnot\b.{0,12}\b(?:use|for|activate)|n't use|related|see also|cross-ref|out of scope/i

export function bodyPassages(body: string): BodyPassages {
  const parts = { headings: '', usage: '', prose: '', code: '', others: '' }
  let section: 'usage' | 'prose' | 'others' = 'usage'
  let sectionDepth = 0
  let fenced = false
  for (const line of body.slice(0, LONGEST_BODY).split('\n')) {
    if (line.trimStart().startsWith('```')) fenced = !fenced
    else if (fenced) parts.code += `${line}\n`
    else if (line[0] !== '#') parts[section === 'usage' && parts.usage.length > 1500 ? 'prose' : section] += `${line}\n`
    else {
      const depth = line.indexOf(' ')
      if (OTHERS_HEADING.test(line)) [section, sectionDepth] = ['others', depth]
      else if (USAGE_HEADING.test(line)) [section, sectionDepth] = ['usage', depth]
      else {
        if (depth > 1 && (sectionDepth <= 1 || depth <= sectionDepth)) [section, sectionDepth] = ['prose', 0]
        if (section !== 'others') parts.headings += `${line}\n`
      }
    }
  }
  return parts
}
