/** A bundle of its own beside the CLI's, so that only the commands that write a runbook pay for loading these rules. */
import { lintSource } from '@secretlint/core'
import { secretLintProfiler } from '@secretlint/profiler'
import { creator as recommended } from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleCreator } from '@secretlint/types'

// Its marks are never freed, which would add up in the MCP server.
secretLintProfiler.setEnabled(false)

export interface CredentialMatch {
  kind: string
  start: number
  end: number
}

const QUOTE = `\\\\?["']?`
const VALUE = '(?<value>[^\\s"\'`,;\\\\]{6,500})'
const SAME_COMMAND = '(?:(?!&&|[;|]|, ).){0,200}?'
const PASSWORD = '(?:pass(?:word|wd|phrase)|_pwd|_pass)'
const NAME = `(?:${PASSWORD}|secret|token|(?:api|access|secret|private|account)[ _-]?key)`

interface SecretPlace {
  kind: string
  pattern: RegExp
  /** Only the secret itself can stand here. Elsewhere a word, or the name of a stored secret, is as likely. */
  isLiteral?: true
}

/** secretlint knows tokens by their issuer's format. In a command, many show only by where they stand. */
const PLACES: SecretPlace[] = [
  { kind: 'authorization', pattern: new RegExp(`\\b(?:Bearer|Authorization: ?(?:Basic|token)) ${VALUE}`, 'dgi') },
  {
    kind: 'password',
    pattern: new RegExp(`(?:${NAME}${QUOTE} ?(?:=|:(?![a-z])) ?|--[a-z-]{0,20}${NAME} )${QUOTE}${VALUE}`, 'dgi'),
  },
  // A variable of the environment.
  { kind: 'password', isLiteral: true, pattern: new RegExp(`${NAME.toUpperCase()}=${QUOTE}${VALUE}`, 'dg') },
  // A password after its option, alone in quotes, or too long for a word and ending its line.
  {
    kind: 'password',
    isLiteral: true,
    pattern: new RegExp(
      `(?:--(?!no-|ask-|disabled-)[a-z-]{0,20}${PASSWORD}(?:=| (?=["']|\\S{0,500}\\d|\\S{14}))${QUOTE}|pass(?:word|wd|phrase)${QUOTE} ?(?:[=:]|is) ?(?:\\\\?["'](?=[^\\s"']{1,500}["'])|(?<=[=:] ?)(?=[\\w-]{14,500}\\r?$)))${VALUE}`,
      'dgim',
    ),
  },
  // A sentence, or a label in Markdown.
  {
    kind: 'password',
    pattern: new RegExp(
      `\\b(?:${NAME}(?:(?: (?:for|of)(?: \\S{1,60}){1,3})? is:?| to|[*:]{1,3})|${PASSWORD}) ["'\`*]{0,2}${VALUE}`,
      'dgi',
    ),
  },
  {
    kind: 'login',
    isLiteral: true,
    pattern: new RegExp(
      `(?:\\bcurl\\b.{0,200}? (?:-u|--user) ?${QUOTE}[^\\s:]{1,100}:|\\bsshpass -p ?${QUOTE}|\\bredis-cli\\b${SAME_COMMAND} -a ${QUOTE}|\\b(?:(?:docker|podman|az|oc) login|mongo(?:sh|dump|restore))\\b${SAME_COMMAND} -p ${QUOTE}|\\bmysql\\w{0,5}\\b.{0,200}? -p${QUOTE})${VALUE}`,
      'dg',
    ),
  },
  { kind: 'url', isLiteral: true, pattern: /:\/\/[^\s:/@]{0,100}:(?<value>[^\s/@]{6,200})@/dg },
  { kind: 'jwt', pattern: /(?<![\w-])(?<value>eyJ[\w-]{10,2000}\.eyJ[\w-]{10,5000}\.[\w-]{20,1000})/dg },
  { kind: 'google', pattern: /\b(?<value>AIza[\w-]{35})/dg },
]
const LONGEST_PLACEHOLDER = 60
const SHORTEST_AMONG_WORDS = 8
const PLACEHOLDER_MARK = /example|change.?me|placeholder|redacted|xxx|\*\*\*|\.\.\.|…/i
/** These are also parts of other words, as "test" is of "Latest". */
const PLACEHOLDER_WORD =
  /^(?:my)?(?:sample|your|dummy|fake|test(?:ing)?|replace)(?:api|key|pass|password|token|secret|user|me)*$/i
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g
/** Without a digit, such a value says what belongs there, is a path, or is the default of a local database. */
const DESCRIPTION =
  /pass|secret|token|key|^(?:postgres|string|required|option(?:al)?|argument|always|prompt|(?:en|dis)abled)$|^[\w-]+(?:[./][\w-]+)+$/i
/** The second branch is the rest of a shell's `${NAME:-default}`. */
const VARIABLE_OR_CODE = /\benv\.|^[-?+=].*\}|^[$%<{[(/~.@]|\$[{(]|[({[<]|:\/\/|^[A-Z\d]+(?:_[A-Z\d]+)+$/
const NAME_OR_PATH = /^[a-z]+\d*(?:[._:/-][a-z]+\d*)+\W*$/

function looksReal(value: string, isLiteral = false): boolean {
  // A long random value can hold a short word by chance.
  const isPlaceholder =
    value.length <= LONGEST_PLACEHOLDER &&
    (PLACEHOLDER_MARK.test(value) || value.match(WORD)?.some((word) => PLACEHOLDER_WORD.test(word)))
  if (isPlaceholder || VARIABLE_OR_CODE.test(value)) return false
  if (isLiteral) return /\d/.test(value) || !DESCRIPTION.test(value)
  return value.length >= SHORTEST_AMONG_WORDS && /\d/.test(value) && /[a-z]/i.test(value) && !NAME_OR_PATH.test(value)
}

const byPlace: SecretLintRuleCreator = {
  messages: {},
  meta: { id: 'by-place', type: 'scanner', recommended: true, supportedContentTypes: ['text'] },
  create: (context) => ({
    file({ content }) {
      for (const { kind: messageId, pattern, isLiteral } of PLACES)
        for (const { groups, indices } of content.matchAll(pattern)) {
          const range = indices?.groups?.value
          if (range && looksReal(groups?.value ?? '', isLiteral))
            context.report({ message: { message: messageId, messageId, data: undefined }, range })
        }
    },
  }),
}

/** An account's number is no secret, but the id of an access key nearly always stands beside its secret. */
const AWS = {
  id: '@secretlint/secretlint-rule-aws',
  options: { enableIDScanRule: true },
  allowMessageIds: ['AWSAccountID'],
}
const RULES = [
  { id: recommended.meta.id, rule: recommended, rules: [AWS] },
  { id: byPlace.meta.id, rule: byPlace },
]

export async function credentialsIn(content: string): Promise<CredentialMatch[]> {
  const { messages } = await lintSource({
    source: { content, filePath: 'runbook.md', ext: '.md', contentType: 'text' },
    options: { config: { rules: RULES }, noPhysicFilePath: true },
  })
  return messages.map(({ ruleId, messageId, range: [start, end] }) => ({
    kind: ruleId === byPlace.meta.id ? messageId : ruleId.replace(/^.*-rule-/, ''),
    start,
    end,
  }))
}
