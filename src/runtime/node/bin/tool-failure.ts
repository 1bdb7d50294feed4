import { toolFailure } from '../../moments/tool-failure.ts'
import { runScript } from '../script.ts'

export default runScript(toolFailure)
