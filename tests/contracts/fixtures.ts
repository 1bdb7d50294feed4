import { declaring } from '../support/declarations.ts'
import { skillFile } from '../support/sandbox.ts'

/** Skill files for a `skills` folder, one for each contract. */
export function skillsWith(contracts: Record<string, object>, folder = '.claude/skills') {
  return Object.fromEntries(
    Object.entries(contracts).map(([id, contract]) => [
      `${folder}/${id}/SKILL.md`,
      skillFile(`The ${id} step.`, { frontmatter: declaring({ contract }) }),
    ]),
  )
}

export const PIPELINE = {
  specify: { input: ['idea'], output: ['spec'], version: '1.4.0' },
  plan: { input: ['spec'], output: ['tasks'], version: '2.0.0' },
  'plan-with-budget': { input: ['spec', 'budget'], output: ['tasks'] },
  'old-plan': { input: ['idea'], output: ['tasks'], lifecycle: 'inactive' },
  login: { version: '1.2.0' },
  ship: {
    input: ['tasks'],
    output: ['release'],
    dependencies: { login: '^1.0.0' },
    parameters: { region: 'us', canary: 5 },
  },
}
