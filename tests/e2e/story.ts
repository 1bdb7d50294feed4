import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { DJANGO_REPO, REFERRAL_PROMPT, RUST_ERROR } from '../support/payloads.ts'
import { type Sandbox, writeTree } from '../support/sandbox.ts'

/** A Django repo, and a `cargo` on PATH that fails as the real one does. */
export function plantProject(box: Sandbox) {
  writeTree(box.project, DJANGO_REPO)
  writeTree(box.root, { 'bin/cargo': `#!/bin/sh\ncat >&2 <<'END'\n${RUST_ERROR}\nEND\nexit 101\n` })
  chmodSync(join(box.root, 'bin/cargo'), 0o755)
  return { PATH: `${join(box.root, 'bin')}:${box.env.PATH}` }
}

export const bash = (command: string) => ({ name: 'Bash', input: { command } })

/** One session that passes all four moments. */
export const STORY = {
  prompts: [REFERRAL_PROMPT],
  script: [{ name: 'Skill', input: { skill: 'workflow:shape-idea' } }, bash('cargo build')],
}

export const hintsIn = (sent: string): string[] => sent.match(/\[skill-graph\][^"\\]*/g) ?? []
export const suggestedIn = (sent: string) => hintsIn(sent).map((hint) => hint.split('`')[1])

export const STORY_SUGGESTIONS = [
  'backend:django-patterns',
  'growth:referral-program',
  'workflow:write-plan',
  'backend:rust-build-fixer',
]
