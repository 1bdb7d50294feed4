import { expect, test } from 'vitest'
import { nodeFiles } from '../../src/base/read.ts'
import { openDisk } from '../../src/claude/discovery/disk.ts'
import { discoverLibrary } from '../../src/claude/discovery/library.ts'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { gitRepo } from './support.ts'

const MANIFEST = '.claude-plugin/plugin.json'
const SKILL = skillFile('Greet the user.')
const OWN = { source: 'github', repo: 'example/demo' }
const OTHER = { name: 'other', source: { source: 'github', repo: 'stranger/other' } }
const LOCAL = { name: 'local', source: './local' }

test.each([
  ['a GitHub repo', [{ name: 'demo', source: OWN }], { [MANIFEST]: { name: 'demo' } }, ['demo:hello']],
  ['an address as text', [{ name: 'demo', source: 'git@git.example:o/demo.git' }], {}, ['demo:hello']],
  ['a package', [{ name: 'demo', source: { source: 'npm', package: 'demo' } }], {}, ['demo:hello']],
  [
    'its name, among other plugins',
    [OTHER, LOCAL, { name: 'demo', source: OWN }],
    { [MANIFEST]: { name: 'demo' } },
    ['local:near', 'demo:hello'],
  ],
  [
    "its manifest's repository, under another name",
    [LOCAL, { name: 'renamed', source: OWN }],
    { [MANIFEST]: { name: 'demo', repository: 'https://github.com/Example/demo.git' } },
    ['local:near', 'demo:hello'],
  ],
  [
    'its remote, with no manifest',
    [OTHER, { name: 'demo', source: { source: 'url', url: 'https://git.example/o/demo' } }],
    { '.git/config': '[remote "origin"]\r\n\turl = git@git.example:o/demo.git\r\n' },
    ['demo:hello'],
  ],
  [
    'a subfolder of its repo',
    [OTHER, { name: 'local', source: { source: 'git-subdir', url: 'example/demo', path: 'local' } }],
    {},
    ['local:near'],
  ],
  ['nothing, beside its own manifest', [], { [MANIFEST]: { name: 'demo' } }, ['demo:hello']],
  ['nothing, and only a stranger is remote', [OTHER, LOCAL], {}, ['local:near']],
])('a marketplace that lists its own repo by %s', (_, plugins, files, ids) => {
  const { project } = sandbox()
  writeTree(project, {
    '.claude-plugin/marketplace.json': { name: 'market', plugins },
    'skills/hello/SKILL.md': SKILL,
    'local/skills/near/SKILL.md': SKILL,
    ...files,
  })
  expect(discoverLibrary(project, openDisk(nodeFiles)).entries.map(({ id }) => id)).toEqual(ids)
})

test('every command reads a plugin that is listed by its own address, and --fix leaves its skills in place', async () => {
  const box = sandbox()
  const { git, commit } = gitRepo(box, box.project)
  git('remote', 'add', 'origin', 'git@github.com:example/demo.git')
  commit({
    '.claude-plugin/marketplace.json': {
      name: 'market',
      owner: { name: 'x' },
      plugins: [OTHER, { name: 'demo', source: OWN }],
    },
    'skills/hello/SKILL.md': SKILL,
    'README.md': '<!-- skill-graph:start -->\n<!-- skill-graph:end -->\n',
  })
  expect((await box.json(['doctor', '--library', '.', '--fix', '--yes'])).repairs).toEqual([])
  expect(await box.json(['audit', '--commit'])).toMatchObject({ committed: true })
  expect(git('show', 'HEAD:README.md')).toContain('demo:hello')
  expect(await box.json(['build', '--check'])).toMatchObject({ status: 'current', entries: 1 })
})
