import { toolFailure } from '../moments/tool-failure.ts'
import { runScript } from '../script.ts'

runScript(toolFailure)
