import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CURRENT_HOST, claude, copyOfPlugin, OLD_HOST, session } from '../support/host.ts'
import { REFERRAL_PROMPT } from '../support/payloads.ts'
import { EXAMPLE_LIBRARY, REPO, type Sandbox, sandbox, writeTree } from '../support/sandbox.ts'
import { bash, hintsIn, plantProject, STORY, STORY_SUGGESTIONS, suggestedIn } from './story.ts'

function machine(settings?: object) {
  const box = sandbox()
  box.install()
  if (settings) writeTree(box.state, { 'skill-graph.json': settings })
  const plugin = copyOfPlugin(box)
  return { box, plugin, options: { env: plantProject(box), args: ['--plugin-dir', plugin] } }
}

const runtimeOf = (box: Sandbox) => box.log().find(({ type }) => type === 'start')?.runtime

test.each([
  ['current', CURRENT_HOST, 'module'],
  ['2.1.207', OLD_HOST, 'scripts'],
])(
  'installed into the %s host, all four hooks reach the model in the very first session',
  async (_, binary, runtime) => {
    const box = sandbox()
    const steps = [
      ['marketplace', 'add', copyOfPlugin(box)],
      ['install', 'skill-graph@skill-graph'],
      ['marketplace', 'add', EXAMPLE_LIBRARY],
      ...['workflow', 'backend', 'growth'].map((plugin) => ['install', `${plugin}@examples`]),
    ]
    for (const step of steps) expect(await claude(box, ['plugin', ...step], { binary })).toMatchObject({ code: 0 })

    const { sent } = await session(box, { ...STORY, binary, env: plantProject(box) })
    expect(suggestedIn(sent).sort()).toEqual([...STORY_SUGGESTIONS].sort())
    expect(runtimeOf(box)).toBe(runtime)
    expect(box.log().filter(({ type }) => type === 'suggestion')).toHaveLength(4)
  },
)

test('the module and the scripts give the same suggestions and log lines', async () => {
  const outcomes = []
  for (const runtime of ['auto', 'scripts']) {
    const { box, options } = machine({ runtime })
    await box.cli(['refresh'])
    const { sent } = await session(box, {
      ...options,
      script: STORY.script,
      prompts: [...STORY.prompts, REFERRAL_PROMPT, '/growth:pricing-tiers'],
    })
    const lines = box.log().map(({ at, nonce, project, event, input, runtime, ...rest }) => rest)
    outcomes.push({ hints: hintsIn(sent), lines, runtime: runtimeOf(box) })
  }
  const [module, scripts] = outcomes
  expect(module.hints).toHaveLength(4)
  expect(module).toEqual({ ...scripts, runtime: 'module' })
  expect(scripts.runtime).toBe('scripts')
})

test.each(['auto', 'scripts'])('a typed skill gets its successor, and the user a notice (%s)', async (runtime) => {
  const { box, options } = machine({ runtime })
  const { sent, events } = await session(box, { ...options, prompts: ['/workflow:shape-idea a shop'] })
  expect(suggestedIn(sent)).toContain('workflow:write-plan')
  expect(JSON.stringify(events)).toContain('Suggested `workflow:write-plan`')
})

test("the module starts no script, and leaves other plugins' context alone", async () => {
  const { box, plugin, options } = machine()
  await box.cli(['refresh'])
  writeTree(plugin, { 'dist/prompt-submit.cjs': 'console.log("SCRIPT RAN")' })
  writeTree(box.project, {
    '.claude/settings.json': {
      hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: 'echo OTHER CONTEXT' }] }] },
    },
  })
  const { sent } = await session(box, {
    ...options,
    prompts: [REFERRAL_PROMPT],
    script: [bash('echo "served=[$SKILL_GRAPH_SERVED]"')],
  })
  expect(suggestedIn(sent)).toContain('growth:referral-program')
  expect(sent).toContain('OTHER CONTEXT')
  expect(sent).not.toContain('SCRIPT RAN')
  expect(sent).toContain('served=[]')
})

test('the scripts answer when the module fails to load, or the variable is inherited from another session', async () => {
  const { box, plugin, options } = machine()
  writeTree(plugin, { 'dist/module.js': 'export function register(on) { throw new Error("broken") }' })
  const { sent } = await session(box, {
    ...STORY,
    ...options,
    env: { ...options.env, SKILL_GRAPH_SERVED: 'outer-session' },
  })
  expect(suggestedIn(sent).sort()).toEqual([...STORY_SUGGESTIONS].sort())
  expect(runtimeOf(box)).toBe('scripts')
})

test('the module sees a failure behind a pipe, and passes over a command that only quotes one', async () => {
  const { box, options } = machine()
  await box.exec('sh', ['-c', 'cargo build 2> build.log'], { env: options.env })
  const { requests } = await session(box, {
    ...options,
    prompts: ['go on'],
    script: [bash('cat build.log | tail'), bash('cargo build 2>&1 | tail')],
  })
  const offered = requests.map(({ body }) =>
    suggestedIn(JSON.stringify(body.messages)).includes('backend:rust-build-fixer'),
  )
  expect(offered).toEqual([false, false, true])
})

test('the plugin validates, and its only warning is the root CLAUDE.md', async () => {
  const box = sandbox()
  const outputs = await Promise.all(
    [REPO, join(REPO, '.claude-plugin/plugin.json')].map((path) => claude(box, ['plugin', 'validate', path])),
  )
  expect(outputs.map(({ code }) => code)).toEqual([0, 0])
  const warnings = outputs.flatMap(({ stdout }) => [...stdout.matchAll(/⚠ Found (\d+) warning.*\n\n(.*)/g)])
  expect(warnings.map(([, count, first]) => [count, first.includes('CLAUDE.md')])).toContainEqual(['1', true])
  expect(warnings.every(([, count, first]) => count === '1' && first.includes('CLAUDE.md'))).toBe(true)
})
