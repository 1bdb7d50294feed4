import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../src/base/read.ts'
import { placeOf } from '../../src/claude/place.ts'
import { fix } from '../../src/features/doctor/fix.ts'
import { subjectOf } from '../../src/features/doctor/subject.ts'
import { nodeSystem } from '../../src/workspace/node-system.ts'
import { openWorkspace } from '../../src/workspace/workspace.ts'
import { gitRepo } from '../library/support.ts'
import { type Sandbox, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { skill } from './support.ts'

const SKILLS = '.claude/skills'
const GUARD = `${SKILLS}/ops/guard`
const NESTED = {
  [`${GUARD}/SKILL.md`]: skill('guard'),
  [`${GUARD}/check.sh`]: '',
  [`${SKILLS}/dev/lint/SKILL.md`]: skill('lint'),
}
const hook = (command: string) => ({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } })

/** Runs `--fix`, and gives the reason for each skill that it left, by name. */
async function left(box: Sandbox, library?: string) {
  const caller = {
    system: nodeSystem,
    place: placeOf(box.env, box.project),
    env: box.env,
    progress() {},
    command: () => 'doctor',
  }
  const compiled = await openWorkspace(caller, { library: library && join(box.project, library) }).compiled()
  const { repairs } = await fix(subjectOf(nodeFiles, compiled, caller), async () => true)
  expect(repairs.length).toBeGreaterThan(0)
  const nameOf = (path: string) => path.replace('/SKILL.md', '').split('/').at(-1)
  return Object.fromEntries(repairs.flatMap(({ to, reason }) => (reason ? [[nameOf(to), reason]] : [])))
}

function link(box: Sandbox, name: string, target: string) {
  mkdirSync(dirname(join(box.project, name)), { recursive: true })
  symlinkSync(target, join(box.project, name))
}

test.each([
  ['.claude/settings.json', hook(`bash "$CLAUDE_PROJECT_DIR"/${GUARD}/check.sh`)],
  ['.claude/settings.local.json', { permissions: { allow: [`Bash(${GUARD}/check.sh:*)`] } }],
  ['../.claude/settings.json', { statusLine: { command: `~/project/${GUARD}/check.sh` } }],
  ['../.claude/.claude.json', { mcpServers: { guard: { args: [`${GUARD}/check.sh`] } } }],
  ['.mcp.json', { mcpServers: { guard: { command: 'C:\\app\\.claude\\skills\\ops\\guard\\check.sh' } } }],
  ['CLAUDE.md', `Follow @${GUARD}/SKILL.md.`],
  ['docs/AGENTS.md', `See **${GUARD}**.`],
  ['Makefile', `check:\n\tcd ${SKILLS}/ops && ./guard/check.sh`],
  ['scripts/all.sh', `for check in ${SKILLS}/ops/*/check.sh; do $check; done`],
  ['scripts/any.sh', `sh ${SKILLS}/*/guard/check.sh`],
  ['scripts/one.sh', 'sh "$SKILLS_DIR/ops/$1/check.sh"'],
  ['scripts/run.py', "run(base / 'skills' / 'ops' / 'guard')"],
  ['scripts/run.js', "run(join(root, 'skills', 'ops',\n  'guard'))"],
  ['run.ps1', Buffer.from('\uFEFF& .claude\\skills\\ops\\guard\\check.sh\r\n', 'utf16le')],
  ['.git/hooks/pre-commit', `${GUARD}/check.sh`],
  ['.dockerignore', `${SKILLS}/ops/**`],
  ['.npmignore', 'ops/\n'],
  [`${SKILLS}/ops/.npmignore`, '*\n'],
  ['.claude/settings.local.json', JSON.stringify({ permissions: { deny: [`Read(./${SKILLS}/ops/**)`] } })],
  ['.claude/settings.json', JSON.stringify(hook(GUARD))],
  ['.claude/settings.json', { ...hook(GUARD), permissions: { allow: ['Bash(sg doctor --rule nested-too-deep)'] } }],
  ['scripts/changelog.sh', `${GUARD}/check.sh`],
  ['.git/config', `[core]\nhooksPath = ${GUARD}\n`],
  ['../.gitconfig', `[alias]\ncheck = !~/project/${GUARD}/check.sh\n`],
  ['../.config/fish/config.fish', `alias guard ~/project/${GUARD}/check.sh`],
  ['../../CLAUDE.md', `Run home/project/${GUARD}/check.sh`],
  ['../.zshrc', `alias guard=~/project/${GUARD}/check.sh`],
  [`${SKILLS}/ops/run.sh`, 'sh "$(dirname "$0")/guard/check.sh"'],
  [`${SKILLS}/deploy/SKILL.md`, skillFile('Deploy.', { body: 'First run ../ops/guard/check.sh.' })],
  [`${GUARD}/check.sh`, '. "$(dirname "$0")/../../../settings.sh"'],
  [`${GUARD}/notes.md`, `Run ${GUARD}/check.sh`],
  [`${GUARD}/check.sh`, 'ROOT="$(cd "$(dirname "$0")/../../../.." && pwd)"'],
  [`${GUARD}/check.sh`, 'cd "$(dirname "$0")"\ncd ../../../..'],
  [`${GUARD}/check.sh`, 'ROOT=$(dirname "$(dirname "$BASH_SOURCE")")'],
  [`${GUARD}/bin/run.py`, 'ROOT = Path(__file__).resolve().parents[5]'],
  [`${GUARD}/bin/run.py`, 'HERE = Path(__file__).parent\r\nROOT = HERE.parent.parent.parent\r\n'],
  [`${GUARD}/run.py`, 'ROOT = os.path.dirname(\n    os.path.dirname(os.path.abspath(__file__))\n)'],
  [`${GUARD}/run.js`, "const root = resolve(__dirname, '..', '..', '..')"],
  [`${GUARD}/run.js`, 'const root = dirname(__dirname)'],
  [`${GUARD}/run.ps1`, '$root = Split-Path (Split-Path $PSScriptRoot)'],
])('a skill stays, and its neighbour moves, when %s has a path that would break', async (file, text) => {
  const box = sandbox()
  writeTree(box.project, { ...NESTED, '.claude/settings.sh': '', [file]: text })
  expect(await left(box)).toEqual({ guard: expect.stringContaining(join(box.project, file)) })
})

test.each([
  [
    'CLAUDE.md',
    `Use the guard skill for ops. Skills are in ${SKILLS}/<name>/SKILL.md, ${SKILLS}/* or ${SKILLS}/**/SKILL.md.`,
  ],
  ['run.sh', `sh src/ops/guard/main.sh ${SKILLS}/ops/guard-two/x ${SKILLS}/ops/notes.txt ${SKILLS}/$1/$2 "$ROOT/ops"`],
  [
    `${GUARD}/notes.md`,
    'From https://git.example/tree/main/skills/ops/guard. Run ./check.sh, and refuse ../ in names.',
  ],
  ['report.json', { findings: [{ rule: 'nested-too-deep', path: `${GUARD}/SKILL.md` }] }],
  ['report.txt', `error   Not loaded: nested too deep  [nested-too-deep]\n    ${GUARD}/SKILL.md`],
  ['plan.txt', `The plan moves 1 skill:\n  ${GUARD} -> ${SKILLS}/guard`],
  [`${GUARD}/bin/run.py`, 'SKILL = Path(__file__).parents[1]\nDATA = Path(__file__).parent.parent / "data"'],
  [`${GUARD}/run.py`, 'HERE = Path(__file__).parent\nout.parent.mkdir()'],
  ['.gitattributes', '* text=auto\n*.sh eol=lf\n'],
  ['../.claude/projects/p/memory.md', GUARD],
  ['.gitignore', '.claude/\n'],
  [`${GUARD}/.gitignore`, 'check.sh\n'],
])('%s holds no skill back with a path that keeps working, or that leads elsewhere', async (file, text) => {
  const box = sandbox()
  gitRepo(box, box.project)
  writeTree(box.project, { ...NESTED, [file]: text })
  expect(await left(box)).toEqual({})
})

test('names with spaces and accents are found however they are escaped, and so is a link into a skill', async () => {
  const box = sandbox()
  const names = ['a (new)', 'b b', 'café c', 'linked', 'free one']
  for (const name of names) writeTree(box.project, { [`${SKILLS}/my ops/${name}/SKILL.md`]: skill('x') })
  writeTree(box.project, {
    'run.sh': `cat "${SKILLS}/my ops/a (new)/x" ${SKILLS}/my\\ ops/b\\ b/x`,
    'CLAUDE.md': `[c](${SKILLS}/my%20ops/caf%C3%A9%20c/SKILL.md)`,
  })
  link(box, 'bin/tool', `../${SKILLS}/my ops/linked/tool.sh`)
  expect(Object.keys(await left(box))).toEqual(names.slice(0, 4))
})

test('siblings that use each other move together, or stay together', async () => {
  const files = { ...NESTED, [`${SKILLS}/ops/user/SKILL.md`]: skillFile('Use.', { body: 'Run ../guard/check.sh' }) }
  const [free, held] = [sandbox(), sandbox()]
  writeTree(free.project, files)
  writeTree(held.project, { ...files, 'CLAUDE.md': `${SKILLS}/ops/user/SKILL.md` })
  expect([await left(free), Object.keys(await left(held))]).toEqual([{}, ['guard', 'user']])
})

test('a file is not renamed while something names it', async () => {
  const box = sandbox()
  writeTree(box.project, {
    [`${SKILLS}/named/skill.md`]: skill('named'),
    [`${SKILLS}/free/skill.md`]: skill('free'),
    'CLAUDE.md': `@${SKILLS}/named/skill.md and ${SKILLS}/free/run.sh`,
  })
  expect(Object.keys(await left(box))).toEqual(['named'])
})

test.each([
  ['.gitignore', 'op[s]/', 'would not in its new place'],
  ['.git/info/exclude', `/${GUARD}/*.sh`, 'would not in its new place'],
  [`${SKILLS}/ops/.gitignore`, '*', 'would not in its new place'],
  ['.gitignore', `${SKILLS}/g*`, 'would make git ignore'],
])('a skill stays where a rule in %s (%s) would treat its new place differently', async (file, rule, reason) => {
  const box = sandbox()
  gitRepo(box, box.project)
  writeTree(box.project, { ...NESTED, [file]: rule })
  expect(await left(box)).toEqual({ guard: expect.stringContaining(reason) })
})

test('a skill that is a git checkout of its own moves whole, unless it is a submodule', async () => {
  const box = sandbox()
  const { git, commit } = gitRepo(box, box.project)
  gitRepo(box, join(box.project, GUARD)).commit({ 'SKILL.md': skill('guard') })
  git('add', '--no-warn-embedded-repo', '.')
  git(
    '-c',
    'protocol.file.allow=always',
    'submodule',
    '--quiet',
    'add',
    join(box.project, GUARD),
    `${SKILLS}/dev/module`,
  )
  for (const file of ['.gitmodules', '.git/config'])
    git('config', `--file=${file}`, `submodule.${SKILLS}/dev/module.url`, 'elsewhere')
  commit()
  expect(await left(box)).toEqual({ module: expect.stringContaining('git checkout') })
})

test("a user's skill stays if it would hide, or is linked or run from, something in another project", async () => {
  const box = sandbox()
  for (const name of ['ship', 'linked', 'run', 'compact', 'free'])
    writeTree(box.config, { [`skills/g/${name}/SKILL.md`]: skill(name) })
  writeTree(box.home, {
    '.claude/.claude.json': { projects: { [join(box.home, 'other')]: {} } },
    'other/.claude/commands/ship.md': skill('ship'),
    'other/.claude/settings.json': hook('~/.claude/skills/g/run/go.sh'),
  })
  link(box, '../other/.claude/skills/mine', join(box.config, 'skills/g/linked'))
  expect(await left(box)).toEqual({
    ship: expect.stringContaining('Name collision'),
    linked: expect.stringContaining('would stop loading'),
    run: expect.stringContaining('settings.json'),
    compact: expect.stringContaining('own /compact'),
  })
})

test.each([
  [
    'a plugin above it lists',
    'skills',
    { '.claude-plugin/plugin.json': { name: 'kit', skills: ['./skills/a/b/skills'] } },
  ],
  ['a plugin inside it holds', 'skills', { 'skills/a/b/.claude-plugin/plugin.json': { name: 'kit' } }],
  ['a plugin with no manifest holds', 'skills', {}],
])('--library moves no skill that %s', async (_, library, files) => {
  const box = sandbox()
  writeTree(box.project, { 'skills/a/b/skills/hello/SKILL.md': skill('hello'), ...files })
  expect(Object.keys(await left(box, library))).toEqual(['hello'])
})

test('--library moves no skill that this machine loads through a link or a manifest above the library', async () => {
  const box = sandbox()
  writeTree(box.project, {
    '.claude-plugin/plugin.json': { name: 'kit', skills: ['./lib/a/listed'] },
    ...Object.fromEntries(['a/listed', 'b/linked', 'c/free'].map((name) => [`lib/${name}/SKILL.md`, skill('x')])),
  })
  link(box, '../.claude/skills/linked', join(box.project, 'lib/b/linked'))
  const stops = expect.stringContaining('would stop loading')
  expect(await left(box, 'lib')).toEqual({ listed: stops, linked: stops })
})

test.each([
  [`${SKILLS}/ops/.gitattributes`, '* filter=crypt\n'],
  ['.git/info/attributes', '**/ops/** filter=crypt\n'],
])('a skill stays under the attributes that %s gives it', async (file, text) => {
  const box = sandbox()
  gitRepo(box, box.project)
  writeTree(box.project, { ...NESTED, [file]: text })
  expect(await left(box)).toEqual({ guard: expect.stringContaining('from filter=crypt to none') })
})

test("a skill's own attributes do not hide those that it would lose", async () => {
  const box = sandbox()
  gitRepo(box, box.project)
  const rules = { [`${SKILLS}/ops/.gitattributes`]: '* filter=crypt\n', [`${GUARD}/.gitattributes`]: '*.sh eol=lf\n' }
  writeTree(box.project, { ...NESTED, ...rules })
  expect(await left(box)).toEqual({ guard: expect.stringContaining('filter=crypt') })
})
