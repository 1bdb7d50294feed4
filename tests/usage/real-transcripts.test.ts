import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { placeOf } from '../../src/claude/place.ts'
import { historyCases } from '../../src/features/usage/history.ts'
import { nodeSystem } from '../../src/workspace/node-system.ts'
import { readJson } from '../support/files.ts'
import { CURRENT_HOST, copyOfPlugin, OLD_HOST, session } from '../support/host.ts'
import { DJANGO_REPO, REFERRAL_PROMPT, RUST_ERROR } from '../support/payloads.ts'
import { installed, type Sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { countsIn, everythingStored, IDEA, PLAN, PRICING, REFERRAL } from './fixtures.ts'

const skill = (name: string, args?: string) => ({ name: 'Skill', input: { skill: name, args } })
const agent = (subagent_type: string, prompt = 'Fix it') => ({
  name: 'Agent',
  input: { description: 'Fix', prompt, subagent_type, run_in_background: false },
})
const history = (box: Sandbox, options = {}) =>
  historyCases({ system: nodeSystem, place: placeOf(box.env, box.project), progress() {}, command: () => '' }, options)

describe.each([
  ['the current host', CURRENT_HOST],
  ['an older host', OLD_HOST],
])('transcripts of %s', (_, binary) => {
  test('give each Skill call, typed command and agent once, and the prompts that led to them', async () => {
    const box = installed()
    writeTree(box.config, {
      'skills/aliased/SKILL.md': skillFile('Has a second name.', { frontmatter: 'name: nick' }),
      'skills/forked/SKILL.md': skillFile('Runs apart.', { frontmatter: 'context: fork' }),
    })
    const { init } = await session(box, {
      binary,
      prompts: ['an idea', '/workflow:standup today', '/cost', '/forked now', 'it fails', 'thanks'],
      script: [
        ...[skill(IDEA), skill('no-such-skill'), skill('nick'), 'shaped', 'standup', 'forked'],
        ...[agent('backend:rust-build-fixer'), skill('workflow:debug-tests'), 'fixed', 'ok'],
      ],
    })
    const fork = ['--resume', init.session_id, '--fork-session']
    await session(box, { binary, args: fork, prompts: ['what to charge'], script: [skill(PRICING)] })

    const mined = await box.json(['mine'])
    expect(countsIn(mined.entries)).toEqual({
      [IDEA]: 1,
      aliased: 1,
      'workflow:standup': 1,
      forked: 1,
      'agent/backend:rust-build-fixer': 1,
      'workflow:debug-tests': 1,
      [PRICING]: 1,
    })
    expect(mined).toMatchObject({ sessions: 2, edges: [], skipped: { brokenLines: 0, unknownRecords: 0 } })
    expect((await history(box)).map(({ prompt, expected }) => [prompt, expected])).toEqual([
      ['an idea', [IDEA, 'aliased']],
      ['it fails', ['backend:rust-build-fixer']],
      ['thanks', []],
      ['what to charge', [PRICING]],
    ])
  })
})

test('a session with the plugin counts once, grades nothing, and leaves no text in the state folder', async () => {
  const box = installed()
  const MARKER = 'zqxmarker'
  writeTree(box.project, {
    ...DJANGO_REPO,
    cargo: `#!/bin/sh\ncat <<'END'\n${RUST_ERROR}\n${MARKER}out\nEND\nexit 101\n`,
  })
  const declarations = { [IDEA]: { precedes: [PLAN] }, 'backend:django-patterns': { stacks: ['django'] } }
  writeTree(box.state, { 'skill-graph.json': { declarations } })
  await box.exec('chmod', ['+x', 'cargo'])
  await box.cli(['refresh'])
  await session(box, { prompts: [`plan this ${MARKER}past`], script: [skill(PLAN, `${MARKER}args`)] })
  await session(box, {
    args: ['--plugin-dir', copyOfPlugin(box)],
    env: { PATH: `${box.project}:${box.env.PATH}` },
    prompts: [`${REFERRAL_PROMPT} ${MARKER}`, `/${IDEA} ${MARKER}typed`, `/${MARKER}unknown`],
    script: [
      ...[skill(REFERRAL, `${MARKER}args`), skill(`${MARKER}-skill`)],
      { name: 'Bash', input: { command: `cargo build --features ${MARKER}cmd` } },
      ...[agent('general-purpose', `${MARKER}task`), `${MARKER}report`, `${MARKER}answer`],
    ],
  })

  const expected = { [PLAN]: 1, [REFERRAL]: 1, [IDEA]: 1, 'agent/general-purpose': 1 }
  expect(countsIn((await box.json(['mine'])).entries)).toEqual(expected)
  const stats = await box.json(['stats'])
  expect(stats.hooks.filter(({ suggested }) => suggested === 0)).toEqual([])
  expect(stats.hooks[1]).toMatchObject({ hook: 'prompt-submit', suggested: 1, accepted: 1 })
  expect(await history(box)).toMatchObject([{ expected: [PLAN] }])
  expect(everythingStored(box)).toContain(REFERRAL)
  expect(everythingStored(box)).not.toMatch(/zqx/i)

  // The transcript alone shows that the plugin was there.
  await box.cli(['usage', 'erase', '--yes'])
  const file = join(box.root, 'golden.jsonl')
  expect(await history(box, { export: file })).toEqual([readJson(file)])
  expect(statSync(file).mode & 0o077).toBe(0)
  await expect(history(box, { export: file })).rejects.toThrow('exists already')
  rmSync(join(box.config, 'projects'), { recursive: true })
  await expect(history(box)).rejects.toThrow('Nothing to evaluate')
})
