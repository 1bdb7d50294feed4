import { join } from 'node:path'
import { expect, test } from 'vitest'
import { prompt, REFERRAL_PROMPT, sessionStart } from '../support/payloads.ts'
import { type Sandbox, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { alarms, declaring, examine, ofRule, runOffered, skill } from './support.ts'

const steps = (...numbers: number[]) => numbers.map((step) => `Carry out step number ${step} with care.`).join('\n')
const onPrompt = (...commands: string[]) => ({
  hooks: { UserPromptSubmit: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] },
})
// biome-ignore lint/suspicious/noTemplateCurlyInString: the host's own variable
const ROOT = '${CLAUDE_PLUGIN_ROOT}'

function installPlugin(box: Sandbox, market: string, name: string, files: Record<string, string | object>) {
  const folder = join(box.home, market)
  writeTree(folder, { '.claude-plugin/marketplace.json': { name: market, plugins: [{ name, source: './plugin' }] } })
  writeTree(join(folder, 'plugin'), { '.claude-plugin/plugin.json': { name, version: market }, ...files })
  box.install(folder)
}

test('names and copies: who wins, what is identical, what has diverged', async () => {
  const box = sandbox()
  writeTree(box.config, {
    'skills/deploy/SKILL.md': skill('deploy'),
    'skills/twin/SKILL.md': skill('twin'),
    'skills/fork/SKILL.md': skillFile('Sharpen garden tools.', { body: steps(1, 2, 3, 4) }),
    'skills/review/SKILL.md': skill('essay'),
  })
  writeTree(box.project, { '.claude/skills/deploy/SKILL.md': skill('rollout') })
  installPlugin(box, 'one', 'kit', {
    'skills/copy/SKILL.md': skill('twin'),
    'skills/fork/SKILL.md': skillFile('Sharpen garden tools.', { body: steps(1, 2, 3, 5) }),
    'skills/review/SKILL.md': skill('patch'),
  })
  installPlugin(box, 'two', 'kit', { 'skills/review/SKILL.md': skill('newer patch') })
  const report = await examine(box)
  expect(alarms(box, report)).toEqual([
    'diverged-copy one/plugin/skills/fork/SKILL.md',
    'identical-copy one/plugin/skills/copy/SKILL.md',
    'plugin-twice two/plugin',
    'shadowed project/.claude/skills/deploy/SKILL.md',
  ])
  expect(ofRule(report, 'shadowed')[0]?.message).toMatch(/^The user skill .* wins over this project skill/)
  expect(ofRule(report, 'diverged-copy')[0]?.message).toContain('75%')
  expect(ofRule(report, 'same-name')).toMatchObject([{ id: 'review', severity: 'note' }])

  await runOffered(box, ofRule(report, 'identical-copy')[0]?.fix)
  expect(ofRule(await examine(box), 'identical-copy')).toEqual([])
})

test('hooks that fire twice, and other routers; a command line is never shown', async () => {
  const box = sandbox()
  const launcher = { 'run.sh': 'exec "$(dirname "$0")/main"' }
  installPlugin(box, 'one', 'kit', {
    ...launcher,
    'hooks/hooks.json': onPrompt(`node "${ROOT}/stamp.js" --token SECRET`, `sh "${ROOT}/run.sh"`),
    'stamp.js': 'console.log(Date.now())',
  })
  installPlugin(box, 'two', 'other', { ...launcher, 'hooks/hooks.json': onPrompt(`sh "${ROOT}/run.sh"`) })
  writeTree(box.project, {
    '.claude/hooks/stamp.js': 'console.log(Date.now())',
    '.claude/hooks/pick.py': 'rules = open("skill-rules.json")',
    '.claude/settings.json': onPrompt('node $CLAUDE_PROJECT_DIR/.claude/hooks/stamp.js --token SECRET', 'date'),
    // The host runs a command that settings files repeat to the letter only once.
    '.claude/settings.local.json': onPrompt('date', 'python3 .claude/hooks/pick.py'),
  })
  const report = await examine(box)
  expect(alarms(box, report)).toEqual([
    'competing-router project/.claude/settings.local.json',
    'duplicate-hook project/.claude/settings.json',
  ])
  expect(JSON.stringify(report)).not.toContain('SECRET')
})

test('declarations: replaced, missing, dropped, and references to files that are gone', async () => {
  const box = sandbox()
  const references = [
    'src/app.ts#L3',
    'src/app.ts:12',
    'src/**/*.ts',
    'notes.md',
    'https://example.com/a',
    'src/gone.ts',
  ]
  writeTree(box.project, {
    'src/app.ts': '',
    '.mcp.json': { mcpServers: { database: {} } },
    '.claude/skills/old/SKILL.md': skill('fax'),
    '.claude/skills/new/SKILL.md': skill('mail', declaring({ replaces: ['old'], references })),
    '.claude/skills/new/notes.md': '',
    '.claude/skills/needy/SKILL.md': skill(
      'query',
      declaring({ 'depends-on': ['mcp:database', 'mcp:tracker', 'ghost'] }),
    ),
    '.claude/skills/typo/SKILL.md': skill('typo', declaring({ topics: ['no-such-topic'] })),
  })
  const report = await examine(box)
  expect(alarms(box, report)).toEqual([
    'broken-reference project/.claude/skills/new/SKILL.md',
    'dropped-declaration project/.claude/skills/typo/SKILL.md',
    'missing-dependency project/.claude/skills/needy/SKILL.md',
    'missing-mcp-server project/.claude/skills/needy/SKILL.md',
    'replaced-enabled project/.claude/skills/old/SKILL.md',
  ])
  expect(ofRule(report, 'broken-reference')).toMatchObject([{ line: 3, message: expect.stringContaining('gone.ts') }])
})

test('entries that no prompt leads to, and rivals, until one of them is muted', async () => {
  const box = sandbox()
  box.install()
  const about = 'Translate subtitles of a film into Welsh, keeping timecodes and speaker labels'
  writeTree(box.config, {
    'skills/it/SKILL.md': skillFile('Use this for things.'),
    'skills/subtitles/SKILL.md': skillFile(`${about}.`, { body: 'One way.' }),
    'skills/subtitle/SKILL.md': skillFile(`${about} too.`, { body: 'Another way.' }),
  })
  const report = await examine(box)
  expect(alarms(box, report)).toEqual(['unroutable .claude/skills/it/SKILL.md'])
  expect(ofRule(report, 'rivals')).toMatchObject([{ id: 'subtitle' }])
  expect(report.counts.rivalled).toBe(2)
  await runOffered(box, ofRule(report, 'rivals')[0]?.fix)
  expect((await examine(box)).counts.rivalled).toBe(0)
})

test('our own health: the index, the runtime, Node, hook errors', async () => {
  const box = sandbox()
  box.install()
  expect((await examine(box)).health?.index.state).toBe('missing')
  const { folder } = await box.json(['refresh'])
  await box.hook('session-start', sessionStart())
  expect((await examine(box)).health).toMatchObject({
    index: { state: 'current' },
    node: { version: process.version },
    lastSession: { runtime: 'scripts' },
  })

  await box.hook('prompt-submit', '{"cut')
  writeTree(folder, { 'prompt-submit.idx': 'damaged' })
  writeTree(box.project, { '.claude/settings.json': { disableAllHooks: true } })
  const report = await examine(box, [], { env: { PATH: box.home } })
  expect(report.findings.map(({ rule }) => rule)).toEqual([
    'node-missing',
    'hooks-disabled',
    'index-damaged',
    'hook-errors',
  ])
  await runOffered(box, ofRule(report, 'index-damaged')[0]?.fix)
  expect((await box.hook('prompt-submit', prompt(REFERRAL_PROMPT))).id).toBe('growth:referral-program')
})
