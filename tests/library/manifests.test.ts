import { expect, test } from 'vitest'
import { perform } from '../support/in-process.ts'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'

function market({ manifest = {}, entry = {}, top = {}, files = {} }) {
  const box = sandbox()
  writeTree(box.project, {
    '.claude-plugin/marketplace.json': {
      name: 'm',
      owner: { name: 'x' },
      plugins: [{ name: 'db', source: './db', ...entry }],
      ...top,
    },
    'db/.claude-plugin/plugin.json': { name: 'db', ...manifest },
    'db/skills/tune/SKILL.md': skillFile('Tune slow queries.'),
    'db/agents/dba.md': skillFile('Reviews schemas.'),
    ...files,
  })
  return box
}

// Claude Code 2.1.358 refused or loaded each of these as stated.
test.each([
  [{ manifest: { skills: 'skills' } }, 'does not start with "./"'],
  [{ manifest: { skills: [{ path: './skills' }] } }, 'not a path'],
  [{ manifest: { skills: ['./nope'] } }, 'is not in the plugin'],
  [{ manifest: { agents: './agents' } }, 'is not a .md file'],
  [{ manifest: { hooks: './hooks.txt' }, files: { 'db/hooks.txt': '{}' } }, 'is not a .json file'],
  [{ manifest: { hooks: './hooks/gone.json' } }, 'is not in the plugin'],
  [{ manifest: { name: 'my db' } }, 'holds a space'],
  [{ manifest: { version: 1 } }, 'is not text'],
  [{ manifest: { skills: null } }, 'not a path'],
  [{ manifest: { hooks: null } }, 'a path or an object'],
  [{ manifest: { userConfig: [] } }, 'an object of options'],
  [{ manifest: { userConfig: { a: { type: 'string', title: 'A' } } } }, 'a `description`'],
  [{ manifest: { mcpServers: { a: { command: ['serve'] } } } }, 'a `command`'],
  [{ manifest: { mcpServers: { a: { command: 'serve', args: '-v' } } } }, '`args` in a list'],
  [{ manifest: { lspServers: { a: { command: 'serve' } } } }, '`extensionToLanguage`'],
  [{ manifest: { commands: { a: { description: 'A' } } } }, 'either a `source` or a `content`'],
  [{ files: { '.claude-plugin/skills/a/SKILL.md': skillFile('Astray.') } }, "a plugin's skills folder"],
  [{ manifest: { settings: [] } }, 'is not an object'],
  [{ manifest: { channels: {} } }, 'is not a list'],
  [{ files: { 'db/.claude-plugin/skills/a/SKILL.md': skillFile('Astray.') } }, 'does not read that folder'],
  [{ manifest: { dependencies: [{ name: 'other' }] } }, 'depends on "other"'],
  [{ entry: { dependencies: ['other'] } }, 'depends on "other"'],
  [{ entry: { strict: false, skills: ['./skills/tune'] } }, 'lists components too'],
  [{ entry: { source: 'db' } }, 'does not start with "./"'],
  [{ entry: { source: './gone' } }, 'is no folder'],
  [{ top: { owner: 'me' } }, 'owner.name'],
  [{ files: { 'db/skills/a/b/SKILL.md': skillFile('Deep.') } }, 'too deep'],
])('%j fails build --check and audit, and build warns', async (setUp, cause) => {
  const box = market(setUp)
  const message = expect.stringContaining(cause)
  expect(await perform(box, 'build')).toMatchObject({ status: 'written', problems: [{ severity: 'warning', message }] })
  expect(await perform(box, 'build', { check: true })).toMatchObject({ status: 'failed', problems: [{ message }] })
  expect((await perform(box, 'audit', { offline: true })).findings).toEqual([{ check: 'load', message }])
})

test.each([
  { manifest: { skills: '.', agents: ['./agents/dba.md'], author: 'me', keywords: 'sql', hooks: { Stop: [] } } },
  { entry: { strict: false, mcpServers: {} }, manifest: { skills: './skills' } },
  { manifest: { userConfig: { a: { type: 'string', title: '', description: '' } }, settings: {}, channels: [] } },
  { manifest: { commands: { a: { content: 'Do it.' } }, mcpServers: [{ a: { command: 'serve' } }] } },
  { manifest: { lspServers: { a: { command: 'serve', extensionToLanguage: { '.a': 'a' } } } } },
  { entry: { source: 'db' }, top: { metadata: { pluginRoot: './' } } },
])('%j is no finding', async (setUp) => {
  expect((await perform(market(setUp), 'build')).problems).toEqual([])
})

test("another marketplace's plugin is not looked for", async () => {
  const dependencies = ['a@other', { name: 'b', marketplace: 'other' }]
  expect((await perform(market({ manifest: { dependencies } }), 'build')).problems).toEqual([])
})
