import { postSkill } from '../../moments/post-skill.ts'
import { runScript } from '../script.ts'

export default runScript(postSkill)
