import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CURRENT_HOST, copyOfPlugin, OLD_HOST, type SessionOptions, session } from '../support/host.ts'
import { REFERRAL_PROMPT } from '../support/payloads.ts'
import { installed, skillFile, writeTree } from '../support/sandbox.ts'
import { bash, plantProject, suggestedIn } from './story.ts'

const BAKING_PROMPT = 'bake sourdough bread with my rye starter'

function machine(binary: string) {
  const box = installed()
  const [plugin, env] = [copyOfPlugin(box), plantProject(box)]
  const suggested = async ({ args = [], ...options }: SessionOptions) =>
    suggestedIn((await session(box, { ...options, binary, env, args: ['--plugin-dir', plugin, ...args] })).sent)
  return { box, plugin, env, suggested }
}

const HOSTS = [
  ['module', CURRENT_HOST],
  ['scripts', OLD_HOST],
]

test.each(HOSTS)(
  "suggestions by the %s follow what a session was launched with, and no other session's",
  async (_, binary) => {
    const { box, suggested } = machine(binary)
    const baking = skillFile('Bake sourdough bread with a rye starter.')
    writeTree(box.home, { 'more/.claude/skills/sourdough/SKILL.md': baking })
    await box.cli(['refresh'])
    const prompts = [BAKING_PROMPT, REFERRAL_PROMPT]
    const args = ['--add-dir', join(box.home, 'more'), '--setting-sources', 'project']

    // The host writes its transcript only once a turn has lasted a moment.
    expect(await suggested({ prompts: [REFERRAL_PROMPT], script: [bash('sleep 0.2')], args })).toEqual([])
    await box.cli(['refresh'])
    expect(await suggested({ prompts, args })).toEqual(['sourdough'])
    const plain = await suggested({ prompts })
    expect(plain).toEqual(expect.arrayContaining(['backend:django-patterns', 'growth:referral-program']))
    expect(plain).not.toContain('sourdough')
    expect(await box.json(['list'])).toContainEqual(expect.objectContaining({ id: 'simplify', scope: 'builtin' }))
  },
)

test.each(HOSTS)('under the %s, a fixer is named only to a subagent that has the Skill tool', async (_, binary) => {
  const { box, plugin, env } = machine(binary)
  writeTree(box.config, { 'agents/runner.md': skillFile('Runs.', { frontmatter: 'name: runner\ntools: Bash' }) })
  await box.cli(['refresh'])
  const failIn = (subagent_type: string) => [
    { name: 'Agent', input: { subagent_type, prompt: subagent_type, description: 'x', run_in_background: false } },
    bash('cargo build'),
    'It failed.',
  ]
  const script = [...failIn('runner'), ...failIn('general-purpose')]
  const { requests } = await session(box, { prompts: ['go'], script, binary, env, args: ['--plugin-dir', plugin] })
  const afterFailure = [requests[2], requests[5]].map(({ body }) => suggestedIn(JSON.stringify(body.messages)))
  expect(afterFailure).toEqual([[], ['backend:rust-build-fixer']])
})

test.runIf(existsSync('/bin/ps'))(
  'the module names nothing that the command line denies, from the first prompt on',
  async () => {
    const { box, suggested } = machine(CURRENT_HOST)
    writeTree(box.config, {
      'agents/baker.md': skillFile('Bake sourdough bread with a rye starter.', { frontmatter: 'name: baker' }),
    })
    await box.cli(['refresh'])
    const prompts = [BAKING_PROMPT, REFERRAL_PROMPT]
    const args = ['--disallowedTools', 'Bash(rm -rf *)', 'Agent(baker)', 'Skill(growth:referral-program)']
    expect(await suggested({ prompts, args })).toEqual(['backend:django-patterns'])
    const harmless = ['--append-system-prompt', 'Explain what --tools does.']
    expect(await suggested({ prompts, args: harmless })).toEqual([
      'backend:django-patterns',
      'baker',
      'growth:referral-program',
    ])
  },
)
