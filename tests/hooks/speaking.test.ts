import { describe, expect, test } from 'vitest'
import * as event from '../support/payloads.ts'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const { REFERRAL_PROMPT } = event

async function ready(projectFiles = {}) {
  const box = sandbox()
  box.install()
  writeTree(box.project, projectFiles)
  await box.cli(['refresh'])
  return box
}

describe('session start', () => {
  test("names the repo's entries in one short message, with a family folded into its base", async () => {
    const box = await ready(event.DJANGO_REPO)
    const { context = '', notice } = await box.hook('session-start', event.sessionStart())
    expect(context).toMatch(/^\[skill-graph\] .*Skill tool: `backend:django-patterns`\+.*deeper skills exist/)
    expect(context).not.toMatch(/django-testing|rust/)
    expect(Buffer.byteLength(context)).toBeLessThanOrEqual(490)
    expect(notice).toContain('backend:django-patterns')
  })

  test('is silent where no stack matches', async () => {
    const box = await ready({ 'notes.txt': 'hello' })
    expect(await box.hook('session-start', event.sessionStart())).toMatchObject({ code: 0, stdout: '', stderr: '' })
  })

  test('does not repeat on resume or fork, and speaks again after compact and clear', async () => {
    const box = await ready(event.DJANGO_REPO)
    const spoke = []
    for (const [source, session_id] of [
      ['startup', 'a'],
      ['resume', 'a'],
      ['compact', 'a'],
      ['fork', 'b'],
      ['clear', 'c'],
    ])
      spoke.push(Boolean((await box.hook('session-start', event.sessionStart(source, { session_id }))).context))
    expect(spoke).toEqual([true, false, true, false, true])
  })

  test('a mention there suppresses nothing', async () => {
    const box = await ready(event.DJANGO_REPO)
    await box.hook('session-start', event.sessionStart())
    const { id } = await box.hook(
      'prompt-submit',
      event.prompt('what architecture patterns should my Django models and views follow?'),
    )
    expect(id).toBe('backend:django-patterns')
  })
})

describe('prompt', () => {
  test('gives a calm conditional imperative, and the user a notice', async () => {
    const { context, notice } = await (await ready()).hook('prompt-submit', event.prompt(REFERRAL_PROMPT))
    expect(context).toMatch(
      /^\[skill-graph\] Use the `growth:referral-program` skill \(Skill tool\) if this request is about: .+\.$/,
    )
    expect(notice).toBe('[skill-graph] Suggested `growth:referral-program`')
  })

  test('is silent on chat, slash commands and machine-written turns', async () => {
    const box = await ready()
    for (const text of [
      'thanks, looks good',
      `/standup ${REFERRAL_PROMPT}`,
      `<task-notification>\n${REFERRAL_PROMPT}`,
      '',
    ])
      expect((await box.hook('prompt-submit', event.prompt(text))).stdout).toBe('')
  })

  test('offers the user, and not the model, what only the user may run', async () => {
    const box = await ready({ 'skill-graph.json': { notice: false } })
    const answer = await box.hook(
      'prompt-submit',
      event.prompt('deploy this release to production with a canary rollout'),
    )
    expect(answer.context).toBeUndefined()
    expect(answer.notice).toContain('type /workflow:deploy-production')
    expect((await box.hook('prompt-submit', event.prompt(REFERRAL_PROMPT))).notice).toBeUndefined()
  })

  test('does not repeat until the session is compacted', async () => {
    const box = await ready()
    const ask = async (rest = {}) => (await box.hook('prompt-submit', event.prompt(REFERRAL_PROMPT, rest))).id
    expect([await ask(), await ask(), await ask({ session_id: 'other' })]).toEqual([
      'growth:referral-program',
      undefined,
      'growth:referral-program',
    ])
    await box.hook('session-start', event.sessionStart('compact'))
    expect(await ask()).toBe('growth:referral-program')
  })

  test('does not suggest what is already loaded', async () => {
    const box = await ready()
    await box.hook('post-skill', event.skillCall('growth:referral-program'))
    expect((await box.hook('prompt-submit', event.prompt(REFERRAL_PROMPT))).stdout).toBe('')
  })

  test('mentions a skill that augments the category of its pick', async () => {
    const frontmatter = 'metadata:\n  skill-graph:\n    augments: django'
    const box = await ready({
      '.claude/skills/house-style/SKILL.md': skillFile('Our house conventions.', { frontmatter }),
    })
    const { context } = await box.hook(
      'prompt-submit',
      event.prompt('write tests for my Django views with pytest-django and factories'),
    )
    expect(context).toMatch(/`backend:django-testing`.*`house-style`/)
  })

  test('never suggests the loser of a replacement', async () => {
    const frontmatter = 'metadata:\n  skill-graph:\n    replaces: [growth:referral-program]'
    const box = await ready({ '.claude/skills/newer/SKILL.md': skillFile('Something else entirely.', { frontmatter }) })
    expect((await box.hook('prompt-submit', event.prompt(REFERRAL_PROMPT))).stdout).not.toContain('referral-program')
  })
})

describe('after a skill', () => {
  test.each([event.skillCall, event.typedSkill])(
    'offers the successor as what comes after it (%#)',
    async (started) => {
      const payload = started('workflow:shape-idea')
      const { context, stdout } = await (await ready()).hook('post-skill', payload)
      expect(context).toMatch(
        /^\[skill-graph\] Use the `workflow:write-plan` skill \(Skill tool\) once workflow:shape-idea is finished/,
      )
      expect(JSON.parse(stdout).hookSpecificOutput.hookEventName).toBe(payload.hook_event_name)
    },
  )

  test('a declared successor beats an inferred one', async () => {
    const box = await ready({
      'skill-graph.json': { declarations: { 'workflow:shape-idea': { precedes: 'growth:pricing-tiers' } } },
    })
    expect((await box.hook('post-skill', event.skillCall('workflow:shape-idea'))).id).toBe('growth:pricing-tiers')
  })

  test('logs each use, of agents and built-in skills too', async () => {
    const box = await ready()
    for (const payload of [event.agentCall('backend:rust-build-fixer'), event.typedSkill('simplify')])
      await box.hook('post-skill', payload)
    expect(box.log().map(({ key, via }) => [key, via])).toEqual([
      ['agent/backend:rust-build-fixer', 'tool'],
      ['simplify', 'typed'],
    ])
  })
})

describe('failed command', () => {
  test('offers an agent with the Agent tool, once to each agent of the session', async () => {
    const box = await ready()
    const fail = async (rest = {}) => (await box.hook('tool-failure', event.cargoFailure(rest))).context
    expect(await fail()).toMatch(/^\[skill-graph\] Use the `backend:rust-build-fixer` agent \(Agent tool\)/)
    expect(await fail()).toBeUndefined()
    expect(await fail({ agent_id: 'a1', agent_type: 'general-purpose' })).toContain('rust-build-fixer')
    expect(await fail({ agent_id: 'a2', agent_type: 'backend:rust-build-fixer' })).toBeUndefined()
  })

  test("is silent on interrupts, other tools and another language's failure", async () => {
    const box = await ready()
    const payloads = [
      event.cargoFailure({ is_interrupt: true }),
      event.cargoFailure({ tool_name: 'Read' }),
      event.failedCommand('go build ./...', '# shop\n./main.go:5:2: undefined: total'),
    ]
    for (const payload of payloads) expect((await box.hook('tool-failure', payload)).stdout).toBe('')
  })
})

test.each([
  ['session-start', event.sessionStart()],
  ['session-start', event.sessionStart('compact')],
  ['prompt-submit', event.prompt(REFERRAL_PROMPT)],
  ['post-skill', event.skillCall('workflow:shape-idea')],
  ['tool-failure', event.cargoFailure()],
])('%s answers once when it is registered several times', async (hook, payload) => {
  const box = await ready(event.DJANGO_REPO)
  const answers = await Promise.all([1, 2, 3].map(() => box.hook(hook, payload)))
  expect(answers.filter(({ context }) => context)).toHaveLength(1)
})
