import { promptSubmit } from '../../moments/prompt-submit.ts'
import { runScript } from '../script.ts'

export default runScript(promptSubmit)
