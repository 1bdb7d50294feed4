import { rounded } from '../../base/numbers.ts'

/** The ways in which an entry's text relates it to an entry that it names. */

/** A sentence without its markup, cut at the name. */
export interface AroundName {
  before: string
  after: string
  heading: string
  /** The name of the entry whose text it is. */
  subject: string
}

export interface Claim {
  type: 'precedes' | 'extends' | 'depends-on'
  weight: number
  /** The edge leads from the named entry to the one that names it. */
  isReversed?: boolean
}

interface Wording extends Claim {
  before?: RegExp
  after?: RegExp
  heading?: RegExp
  holds?(context: AroundName): boolean
}

const VERB = '(?:invoke|use|run|load|call|launch|start|apply)'
/** Ends where the name starts, with room for an article or for an alternative named before it. */
const upToName = (source: string): RegExp =>
  new RegExp(`${source} ?(?:the )?(?:(?:skill|command|agent) )?(?:[\\w:/-]+(?: \\(\\w+\\))? (?:or|and) )?$`, 'i')

const DENIAL = /\b(?:not|never|no|nor|cannot|avoid|skip|without|instead of|rather than|unlike)\b|n['’]t\b/i
const ILLUSTRATION = /\b(?:e\.g\.|for example|such as|(?:good|bad|examples?):)|[✅❌]|^["“]/i
const DENIED_AFTER = /^(?: skill| command| agent)?,? (?:instead\b|(?:is|should|must) (?:not|never)\b)/i
const ASIDE_HEADING = /\bnot\b|n['’]t\b|\bnever\b|non-goal|anti-?pattern|mistake|example|red flag|out of scope/i
const CONDITION = /^for\b|\b(?:if|when|whenever|unless|optional(?:ly)?|recommended|either|or|may|can)\b/i
const FINISHED =
  '\\b(?:done|complete[ds]?|finish(?:ed|es)?|approve[ds]|ready|pass(?:es|ed)?|written|saved|agreed|confirm(?:ed|s)|succeeds?|green|signed off)\\b'
const CLOSING_HEADING =
  /^(?:what['’]?s )?next(?: steps?)?\b|\bhand[ -]?offs?$|\band hand off$|^after (?!you start)|\b(?:when|once) (?:done|finished|complete)/i
const REQUIRED_LABEL = upToName(
  '\\b(?:required(?: [\\w-]+)?|prerequisites?(?: skills?)?|depends on): (?:you must )?(?:\\w+ )?',
)
/** Of two steps named alike, the one that always applies is offered first. */
const CONDITION_COST = 0.05
const SELF = '(?:^|^this(?: \\w+)? |^it )'

const isUnconditional = ({ before, after }: AroundName): boolean => !CONDITION.test(`${before} ${after}`)
const isNotEarlier = ({ after }: AroundName): boolean => !/\b(?:first|beforehand|instead)\b/i.test(after)

/** "/test - run the tests after the build succeeds", in the entry for the build. */
function comesAfterSubject({ after, subject }: AroundName): boolean {
  const word = /\bafter (?:the )?(\w{4})/i.exec(after)?.[1]?.toLowerCase()
  return word === 'this' || subject.split('-').some((part) => part.slice(0, 4) === word)
}

const WORDINGS: Wording[] = [
  {
    type: 'precedes',
    weight: 0.9,
    before: upToName(`(?:\\bnext (?:step|skill|phase|stage|command)s?(?: is(?: to)?|:| [—–-])|^next[,:])(?: ${VERB})?`),
  },
  {
    type: 'precedes',
    weight: 0.9,
    after: /^(?: skill| command| agent)? (?:(?:is|as) the next step|comes next|next\.?$)/i,
  },
  {
    type: 'precedes',
    weight: 0.8,
    before: upToName(
      `^(?:(?:once|when) [^,]*${FINISHED}[^,]*|after(?:wards?| (?!each|every)[^,]+)|finally), (?:then |always |you (?:must|should) )?(?:${VERB}|(?:hand (?:off|over)|proceed|continue|move on|go|switch) (?:to|with))`,
    ),
    holds: isNotEarlier,
  },
  {
    type: 'precedes',
    weight: 0.8,
    before: upToName(`^${VERB}`),
    after: new RegExp(`^(?: skill| command| agent)? (?:afterwards?|(?:once|when) (?:this|you)[^,]*${FINISHED})`, 'i'),
  },
  {
    type: 'precedes',
    weight: 0.7,
    before: upToName(
      `\\b(?:(?:hands? (?:off|over)|transition|proceed|move on) (?:to|with)(?: \\w+ [—–-] ${VERB})?|then ${VERB})`,
    ),
    holds: (context) => isUnconditional(context) && isNotEarlier(context),
  },
  {
    type: 'precedes',
    weight: 0.6,
    before: upToName(`(?:^|: )(?:${VERB}|[\\w ]+ via)`),
    heading: CLOSING_HEADING,
    holds: isNotEarlier,
  },
  { type: 'precedes', weight: 0.6, before: /^$|: $/, heading: /^next (?:steps?|phase)\b/i, holds: isNotEarlier },
  {
    type: 'precedes',
    weight: 0.6,
    before: /^(?:next(?: steps?)?|after this(?: \w+)?): [\w ,]{0,60}$/i,
    holds: isNotEarlier,
  },
  { type: 'precedes', weight: 0.6, before: REQUIRED_LABEL, heading: /\b(?:complete|finish)\b/i },
  { type: 'precedes', weight: 0.5, before: upToName(`^${VERB}?`), holds: comesAfterSubject },
  {
    type: 'precedes',
    weight: 0.5,
    before: upToName('^(?:run|use)(?: this(?: \\w+)?| it)? before(?: running| using)?'),
  },
  {
    type: 'precedes',
    weight: 0.4,
    isReversed: true,
    before: upToName('^(?:run|use)(?: this(?: \\w+)?| it)? after(?: running| using)?'),
  },
  {
    type: 'precedes',
    weight: 0.4,
    isReversed: true,
    before: upToName('^after(?: running| using)?'),
    heading: /^when to (?:use|run|activate)/i,
  },
  {
    type: 'extends',
    weight: 0.9,
    before: upToName(
      `(?:${SELF}|\\bhere )(?:extends|speciali[sz]es|inherits from|builds (?:up)?on(?: top of)?|(?:is )?built on(?: top of)?|(?:is )?an? (?:extension|speciali[sz]ation) of):?`,
    ),
  },
  {
    type: 'extends',
    weight: 0.7,
    isReversed: true,
    before: /^(?:the )?$/i,
    after: /^(?: skill)?(?: [—–-]|:)? (?:extends|speciali[sz]es|builds on) (?:this|these)\b/i,
  },
  { type: 'depends-on', weight: 0.9, before: REQUIRED_LABEL, holds: isUnconditional },
  {
    type: 'depends-on',
    weight: 0.8,
    before: upToName(`(?:${SELF}(?:requires|depends on)|^you must (?:first )?(?:understand|read|load|have))`),
    holds: isUnconditional,
  },
  {
    type: 'depends-on',
    weight: 0.6,
    before: upToName(`(?:^|(?:^|[—–:] )(?:${VERB}|read|install))`),
    heading: /^(?:prerequisites?|required skills?)$/i,
    holds: isUnconditional,
  },
]

export function claimsIn(context: AroundName): Claim[] {
  const { before, after, heading } = context
  if (isVoid(before, heading) || DENIED_AFTER.test(after)) return []
  return WORDINGS.filter(
    (wording) =>
      (wording.heading?.test(heading) ?? true) &&
      (wording.after?.test(after) ?? true) &&
      (wording.before?.test(before) ?? true) &&
      (wording.holds?.(context) ?? true),
  ).map((claim) => (isUnconditional(context) ? claim : { ...claim, weight: rounded(claim.weight - CONDITION_COST) }))
}

function isVoid(text: string, heading: string): boolean {
  return DENIAL.test(text) || ILLUSTRATION.test(text) || ASIDE_HEADING.test(heading)
}

/** One word, or two with capitals. */
const SERVER = '((?:[A-Z][\\w.]* (?=[A-Z]))?[A-Za-z][\\w.-]*) MCP\\b(?: server)?'
const SERVER_WORDINGS = [
  new RegExp(`^(?:The )?${SERVER} (?:must be|needs to be|is required)`),
  new RegExp(`^(?:(?:This \\w+|It) (?:requires|needs|depends on)|Requires:?|Prerequisites?:) (?:the |an? )?${SERVER}`),
]
const LISTED_SERVER = new RegExp(`^(?:The )?${SERVER}(?:$|[.:]| [—–(-]| (?:connected|configured|installed|running))`)
const REQUIREMENTS_HEADING = /^(?:MCP |Tool )?(?:prerequisites?|require(?:d|ments?))$/i
const NO_SERVER_NAME = /^(?:an?|the|any|this|that|your|each|one|no|some|remote|local|running|configured|working)$/

/** The MCP server that a sentence says is required, as people usually name it in their settings. */
export function requiredServer(sentence: string, heading: string): string | undefined {
  if (isVoid(sentence, heading) || CONDITION.test(sentence) || /option/i.test(heading)) return undefined
  const wordings = REQUIREMENTS_HEADING.test(heading) ? [...SERVER_WORDINGS, LISTED_SERVER] : SERVER_WORDINGS
  const name = wordings.flatMap((wording) => wording.exec(sentence)?.[1] ?? [])[0]
  const server = name?.toLowerCase().replace(/[ .]/g, '-')
  return server && !NO_SERVER_NAME.test(server) ? server : undefined
}
