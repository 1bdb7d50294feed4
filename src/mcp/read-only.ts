import type { Place } from '../claude/place.ts'
import { OWN_SCOPES, settingsIn } from '../features/contracts/settings.ts'

/** Why the settings remove the writing tools, if they do. A file that may have meant to, but is broken, counts. */
export function readOnlyInSettings(place: Place): string | undefined {
  for (const scope of OWN_SCOPES) {
    const { path, config, problems } = settingsIn(place, scope)
    if (config.mcp?.readOnly) return `mcp.readOnly is set in ${path}`
    const doubt = problems.find(({ message }) => message.startsWith('"mcp') || message.startsWith(path))
    if (doubt) return `its settings cannot be understood: ${doubt.message}`
  }
  return undefined
}
