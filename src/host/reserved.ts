/** The host keeps an account's skills in a folder of this name, and loads none of the user's or project's own by it. */
export const RESERVED_SKILL = 'synced'

/** The commands that steer a session. An entry of one of these names runs in its place. */
export const SESSION_COMMANDS = (
  'agents clear compact config context effort exit fast help hooks login logout mcp memory model permissions plugin ' +
  'reload-plugins reload-skills resume rewind usage'
).split(' ')
