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
const VALUE = '(?<value>[^\\s"\'`,;\\\\]{8,500})'
const NAME = '(?:pass(?:word|wd|phrase)|_pwd|_pass|secret|token|(?:api|access|secret|private|account)[_-]?key)'

/** secretlint knows tokens by their issuer's format. In a command, many show only by where they stand. */
const PLACES: Record<string, RegExp> = {
  authorization: new RegExp(`\\b(?:Bearer|Authorization: ?(?:Basic|token)) ${VALUE}`, 'dgi'),
  password: new RegExp(`(?:${NAME}${QUOTE} ?(?:=|:(?![a-z])) ?|--[a-z-]{0,20}${NAME} )${QUOTE}${VALUE}`, 'dgi'),
  login: new RegExp(
    `(?:\\bcurl\\b.{0,200}? (?:-u|--user) ?${QUOTE}[^\\s:]{1,100}:|\\bsshpass -p ?${QUOTE}|\\bredis-cli\\b.{0,200}? -a ${QUOTE}|\\b(?:(?:docker|podman|az|oc) login|mongo(?:sh|dump|restore))\\b.{0,200}? -p ${QUOTE}|\\bmysql\\w{0,5}\\b.{0,200}? -p${QUOTE})${VALUE}`,
    'dg',
  ),
  url: /:\/\/[^\s:/@]{0,100}:(?<value>[^\s/@]{8,200})@/dg,
  jwt: /(?<![\w-])(?<value>eyJ[\w-]{10,2000}\.eyJ[\w-]{10,5000}\.[\w-]{20,1000})/dg,
  google: /\b(?<value>AIza[\w-]{35})/dg,
}
const LONGEST_PLACEHOLDER = 60
const PLACEHOLDER_WORD =
  /example|sample|your|dummy|fake|test|change.?me|replace|placeholder|redacted|xxx|\*\*|\.\.\.|…/i
const VARIABLE_OR_CODE =
  /\benv\.|^[$%<{[(/~.@]|\$[{(]|[({[<]|:\/\/|^[A-Z\d]+(?:_[A-Z\d]+)+$|^[a-z]+\d*(?:[._:/-][a-z]+\d*)+$/

/** A real one mixes letters and digits, and is neither a variable, a path nor a stand-in. */
function looksReal(value: string): boolean {
  // A long random value can hold a short word by chance.
  const isPlaceholder = value.length <= LONGEST_PLACEHOLDER && PLACEHOLDER_WORD.test(value)
  return /\d/.test(value) && /[a-z]/i.test(value) && !isPlaceholder && !VARIABLE_OR_CODE.test(value)
}

const byPlace: SecretLintRuleCreator = {
  messages: {},
  meta: { id: 'by-place', type: 'scanner', recommended: true, supportedContentTypes: ['text'] },
  create: (context) => ({
    file({ content }) {
      for (const [messageId, pattern] of Object.entries(PLACES))
        for (const { groups, indices } of content.matchAll(pattern)) {
          const range = indices?.groups?.value
          if (range && looksReal(groups?.value ?? ''))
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
