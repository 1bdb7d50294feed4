import { join } from 'node:path'
import { expect, test } from 'vitest'
import { declaring } from '../support/declarations.ts'
import { installed, type Sandbox, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { alarms, examine, ofRule, runOffered, skill } from './support.ts'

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
  expect(ofRule(report, 'diverged-copy')[0]?.message).toContain('87% of its text')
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
  const box = installed()
  const about = 'Translate subtitles of a film into Welsh, keeping timecodes and speaker labels'
  writeTree(box.config, {
    'skills/it/SKILL.md': skillFile('Use this for things.', { body: '' }),
    'skills/rollout/SKILL.md': skillFile('Rollout.', { body: 'Upgrade the helm chart, then watch the canary pods.' }),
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

test('an entry that loses on its own description is told so, unless it only points to the other', async () => {
  const box = installed()
  const overlapping = { frontmatter: declaring({ 'overlaps-with': ['welsh-subtitles'] }) }
  writeTree(box.config, {
    'skills/welsh-subtitles/SKILL.md': skillFile('Translate Welsh subtitles, and mend timecodes and speaker labels.', {
      frontmatter: declaring({ triggers: ['translate welsh subtitles'] }),
    }),
    'skills/helper/SKILL.md': skillFile('Translate Welsh subtitles.', overlapping),
    'skills/dubbing/SKILL.md': skillFile('Dubbing. To translate Welsh subtitles, see welsh-subtitles.', overlapping),
  })
  const aboutIt = ofRule(await examine(box), 'rivals').filter(({ message }) => message.includes('welsh-subtitles'))
  expect(aboutIt).toMatchObject([{ id: 'helper', message: expect.stringContaining('loses to welsh-subtitles') }])
  expect((await box.json(['show', 'helper'])).rivals).toContain('welsh-subtitles')
})
