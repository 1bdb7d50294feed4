import { printable } from '../base/terminal.ts'
import { routeText, routingOf } from '../operations/why.ts'
import type { Decided } from '../runtime/moments/prompt-submit.ts'

/** Explains the decision that was really made, and not one made again from today's state. */
export function whyText(decided: Decided | undefined): string {
  if (!decided) return 'No prompt has been looked at yet. To try one, type `/skill-graph:why <prompt>`.'
  const { advice, situation, isLive } = decided
  const routing = routingOf(advice, situation)
  if (!advice.pick || isLive) return printable(routeText(routing))
  const explanation = `the best match is ${advice.pick.id}, but it has changed on disk or this session cannot start it`
  return printable(routeText({ ...routing, suggestion: null, explanation }))
}
