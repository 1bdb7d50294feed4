/** How the host and other programs open the turns that they write. */
const MACHINE_OPENINGS = [
  '[Request interrupted',
  '[SYSTEM',
  '[skill-graph]',
  'Base directory for this skill:',
  'Caveat: The messages below',
  'Stop hook feedback:',
  'This session is being continued from',
]
/** The host's tags have a hyphen or an underscore, which no standard HTML tag has. */
const HOST_TAG = /^<[a-z]+[-_][a-z_-]+[ >]/
/** A path has a second slash or an extension. */
const SLASH_COMMAND = /^\/[^\s/.]+(?:\s|$)/
const OPENING_LENGTH = 200

export function isSlashCommand(prompt: string): boolean {
  const opening = openingOf(prompt)
  return opening[0] === '/' && SLASH_COMMAND.test(opening)
}

/** True for a turn that no person typed: a task notification, a command's output, a summary. */
export function isMachineTurn(prompt: string): boolean {
  const opening = openingOf(prompt)
  return opening[0] === '<' ? HOST_TAG.test(opening) : MACHINE_OPENINGS.some((start) => opening.startsWith(start))
}

function openingOf(prompt: string): string {
  return prompt.slice(0, OPENING_LENGTH).trimStart()
}
