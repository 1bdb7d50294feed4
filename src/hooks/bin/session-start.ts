import { sessionStart } from '../moments/session-start.ts'
import { runScript } from '../script.ts'

runScript(sessionStart)
