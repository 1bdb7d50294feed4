import { promptSubmit } from '../moments/prompt-submit.ts'
import { runScript } from '../script.ts'

runScript(promptSubmit)
