import { plural } from '../../base/text.ts'
import { userHostSettingsFile } from '../../claude/policy.ts'
import { BUDGET_VARIABLE, type Listing } from './listing.ts'
import type { Finding } from './rules.ts'
import { grouped } from './screen.ts'
import type { Subject } from './subject.ts'

export function budgetFindings(listing: Listing, { compiled, place, layers, sessionEnv }: Subject): Finding[] {
  const { budget, needed, contextWindow, charactersPerToken, isProbed, nameOnly } = listing
  if (nameOnly.length === 0) return []
  const fraction = Math.ceil((needed / (contextWindow * charactersPerToken)) * 1000) / 1000
  const raise = sessionEnv[BUDGET_VARIABLE]
    ? `set ${BUDGET_VARIABLE}=${needed}`
    : `add \`"skillListingBudgetFraction": ${fraction}\` to Claude Code's settings.json`
  const extraTokens = grouped(Math.round((needed - budget) / charactersPerToken))
  const window = `${isProbed ? 'your' : 'an assumed'} ${grouped(contextWindow)}-token context`
  const setter = layers.findLast(({ settings }) => settings.skillListingBudgetFraction !== undefined)
  return [
    {
      rule: 'listing-overflow',
      severity: 'warning',
      path: compiled.library ?? setter?.path ?? userHostSettingsFile(place),
      message:
        `The model does not get ${plural(nameOnly.length, 'description')}: the full listing needs ` +
        `${grouped(needed)} characters, and the budget is ${grouped(budget)} with ${window}.`,
      fix:
        `Disable plugins that you do not use, or ${raise}, which adds about ${extraTokens} tokens to every request. ` +
        'A lower `skillListingMaxDescChars` and `disableBundledSkills` also make room.',
    },
  ]
}
