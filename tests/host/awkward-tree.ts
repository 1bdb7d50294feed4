import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { claude } from '../support/host.ts'
import { type Sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const skill = (frontmatter = '') => skillFile('Does a thing.', { frontmatter })
const agent = (name: string) => skillFile('Is an agent.', { frontmatter: `name: ${name}` })
const manifest = (folder: string, fields: object) => ({ [`${folder}/.claude-plugin/plugin.json`]: fields })

/** Frontmatter as people write it. */
const FRONTMATTER = {
  bom: '\uFEFF---\ndescription: With a mark.\n---\nBody',
  crlf: '---\r\ndescription: Windows lines.\r\n---\r\nBody\r\n',
  colons: '---\ndescription: Use when: there are colons: many\n---\nBody',
  'crlf-colons': '---\r\ndescription: Use when: both\r\n---\r\nBody\r\n',
  brackets: '---\ndescription: Has a hint.\nargument-hint: [a] [b]\n---\nBody',
  quotes: '---\ndescription: "Starts quoted" and goes on: yes\n---\nBody',
  folded: '---\ndescription: >\n  Folded over\n  two lines.\n---\nBody',
  repeated: '---\ndescription: First.\ndescription: Second.\n---\nBody',
  tabbed: '---\ndescription: Has tabs.\nmetadata:\n\tkey: value\n---\nBody',
  wrapped: '---\ndescription: Goes on\n  over here: with a colon\n---\nBody',
  unindented: '---\ndescription: "Quoted over\ntwo lines."\n---\nBody',
  dashes: '---\ndescription: Before --- after.\n---\nBody',
  'long-fence': '---\ndescription: Four dashes close it.\n----\nBody',
  'spaced-fence': '---  \ndescription: Spaces after the fence.\n---  \nBody',
  numeric: '---\ndescription: 42\n---\nBody',
  listed: '---\ndescription:\n  - one\n  - two\n---\nBody',
  comment: '---\ndescription: Knows C# and # more\n---\nBody',
  blank: '\n---\ndescription: After a blank line.\n---\nBody',
  unclosed: '---\ndescription: Never closed.\nBody',
  broken: '---\ndescription: Fine.\n  - [broken\n}: x\n---\nFirst body line',
  none: '# A heading\n\nBody',
  'when-to-use': '---\ndescription: Has both.\nwhen_to_use: On Tuesdays.\n---\nBody',
}

/** Returns the folder to launch in. */
export async function plantAwkwardTree(box: Sandbox) {
  const market = join(box.root, 'market')
  const launch = join(box.project, 'packages/app')
  writeTree(box.config, {
    ...Object.fromEntries(Object.entries(FRONTMATTER).map(([name, text]) => [`skills/fm-${name}/SKILL.md`, text])),
    'skills/clash/SKILL.md': skillFile("The user's."),
    'skills/renamed/SKILL.md': skill('name: other-name'),
    'skills/.dotted/SKILL.md': skill(),
    'skills/with space é/SKILL.md': skill(),
    'skills/synced/SKILL.md': skill(),
    'skills/group/deep/SKILL.md': skill(),
    'skills/lower/skill.md': skill(),
    'skills/loose.md': skill(),
    'skills/manual/SKILL.md': skill('disable-model-invocation: yes'),
    'skills/model-only/SKILL.md': skill('user-invocable: false'),
    'skills/conditional/SKILL.md': skill('paths: "*.rs"'),
    'skills/overridden-off/SKILL.md': skill(),
    'skills/overridden-manual/SKILL.md': skill(),
    'skills/overridden-name/SKILL.md': skill(),
    ...manifest('skills/kept', { name: 'kept-plugin' }),
    'skills/kept/skills/inner/SKILL.md': skill(),
    ...manifest('skills/both', { name: 'both' }),
    'skills/both/SKILL.md': skill(),
    'commands/git/sub/commit.md': skill('name: ignored'),
    'commands/clash.md': skillFile('The command.'),
    'commands/folder/SKILL.md': skill(),
    'commands/folder/beside.md': skill(),
    'agents/team/helper.md': agent('named-helper'),
    'agents/rival.md': skillFile("The user's.", { frontmatter: 'name: rival' }),
    'agents/nameless.md': skill(),
    'settings.json': {
      skillOverrides: {
        'overridden-off': 'off',
        'overridden-manual': 'user-invocable-only',
        'overridden-name': 'name-only',
        'plain:one': 'off',
      },
    },
  })
  writeTree(box.home, { 'elsewhere/SKILL.md': skill(), 'outside/.claude/skills/unrelated/SKILL.md': skill() })
  for (const link of ['link-a', 'link-b']) symlinkSync(join(box.home, 'elsewhere'), join(box.config, 'skills', link))
  symlinkSync(join(box.home, 'nowhere'), join(box.config, 'skills/link-broken'))
  symlinkSync(join(box.config, 'commands'), join(box.config, 'commands/git/loop'))

  writeTree(box.project, {
    '.claude/skills/clash/SKILL.md': skillFile("The project's."),
    '.claude/skills/near/SKILL.md': skillFile('The parent.'),
    '.claude/skills/at-root/SKILL.md': skill(),
    '.claude/commands/at-root-command.md': skill(),
    '.claude/agents/rival.md': skillFile("The project's.", { frontmatter: 'name: rival' }),
    '.claude/settings.json': { enabledPlugins: { 'plain@market': false } },
    '.claude/settings.local.json': { enabledPlugins: { 'local-off@market': false } },
    '.agents/skills/foreign/SKILL.md': skill(),
    'packages/app/.claude/skills/near/SKILL.md': skillFile('The nearer.'),
    'packages/app/.claude/settings.json': {
      enabledPlugins: { 'project-off@market': false, 'uninstalled@market': true },
    },
    'packages/app/sub/.claude/skills/nested/SKILL.md': skill(),
  })

  const listings = [
    ...['plain', 'custom', 'lone', 'project-off', 'local-off', 'uninstalled', 'unmentioned', 'elsewhere'].map(
      (name) => ({ name, source: `./${name}` }),
    ),
    { name: 'entry-name', source: './renamed', skills: ['./more'], commands: ['./extra.md'] },
    { name: 'picked', source: './', strict: false, skills: ['./skills/chosen'] },
  ]
  writeTree(market, {
    '.claude-plugin/marketplace.json': { name: 'market', owner: { name: 'Tests' }, plugins: listings },
    'skills/chosen/SKILL.md': skill('name: chosen-name'),
    'skills/unchosen/SKILL.md': skill(),
    ...manifest('plain', { name: 'plain' }),
    'plain/skills/one/SKILL.md': skillFile('The skill.', { body: 'SKILLBODY' }),
    'plain/skills/three/SKILL.md': skill('name: tres'),
    'plain/skills/undescribed/SKILL.md': 'Only a body.',
    'plain/skills/conditional/SKILL.md': skill('paths: "*.rs"'),
    'plain/commands/one.md': skillFile('The command.'),
    'plain/commands/sub/two.md': skill(),
    'plain/agents/sub/file.agent.md': agent('by-name'),
    'plain/agents/by-file.md': 'No frontmatter.',
    ...manifest('custom', {
      name: 'custom',
      skills: ['./more', './single', './skills/listed'],
      commands: './cmds',
      agents: ['./people/a.md'],
    }),
    'custom/skills/default/SKILL.md': skill(),
    'custom/more/added/SKILL.md': skill('name: added-name'),
    'custom/skills/listed/SKILL.md': skill('name: listed-name'),
    'custom/single/SKILL.md': skill('name: solo'),
    'custom/commands/replaced.md': skill(),
    'custom/cmds/kept.md': skill(),
    'custom/agents/replaced.md': agent('replaced'),
    'custom/people/a.md': agent('kept'),
    ...manifest('lone', { name: 'lone' }),
    'lone/SKILL.md': skill('name: the-one'),
    ...manifest('renamed', { name: 'manifest-name' }),
    'renamed/skills/default/SKILL.md': skill(),
    'renamed/more/added/SKILL.md': skill(),
    'renamed/commands/default-command.md': skill(),
    'renamed/extra.md': skill(),
    ...Object.fromEntries(
      ['project-off', 'local-off', 'uninstalled', 'unmentioned', 'elsewhere'].map((name) => [
        `${name}/skills/one/SKILL.md`,
        skill(),
      ]),
    ),
  })
  await claude(box, ['plugin', 'marketplace', 'add', market])
  for (const name of ['plain', 'custom', 'lone', 'project-off', 'local-off', 'entry-name', 'picked'])
    await claude(box, ['plugin', 'install', `${name}@market`], { cwd: box.home })
  mkdirSync(join(box.home, 'other'))
  await claude(box, ['plugin', 'install', 'elsewhere@market', '--scope', 'project'], { cwd: join(box.home, 'other') })
  return launch
}
