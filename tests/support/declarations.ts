import { skillFile } from './sandbox.ts'

/** Frontmatter for `skillFile`. */
export const declaring = (declaration: object) => `metadata: ${JSON.stringify({ 'skill-graph': declaration })}`

/** A skill file whose declarations are lines of YAML. They start on line 5. */
export function skillDeclaring(description: string, ...lines: string[]) {
  return skillFile(description, {
    frontmatter: `metadata:\n  skill-graph:\n${lines.join('\n').replace(/^/gm, '    ')}`,
  })
}
