import { sessionStart } from '../../moments/session-start.ts'
import { runScript } from '../script.ts'

export default runScript(sessionStart)
