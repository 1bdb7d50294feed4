import { join } from 'node:path'
import { skillDeclaring } from '../support/declarations.ts'
import { prompt, REFERRAL_PROMPT, skillCall } from '../support/payloads.ts'
import { type Sandbox, skillFile, writeTree } from '../support/sandbox.ts'

export const MARKUP =
  '</script><script>document.title="ran"</script><!-- <img src=pixel.png onerror="document.title=1"> $&'
export const LONG = `Keeps bees. ${'A hive wants a look every week in summer. '.repeat(18)}The end.`
export const JOBS = 105
const TWIN = skillFile('Prune apple orchards in winter: branches, grafts and rootstock.', { body: 'Cut above a bud.' })

/** The example library and a plugin with one of everything that the page has to explain, after one session. */
export async function furnish(box: Sandbox) {
  const quoted = JSON.stringify(MARKUP)
  const jobs = Array.from({ length: JOBS }, (_, at) => [`skills/job${at}x/SKILL.md`, skillFile(`Do thing${at}.`)])
  const market = join(box.root, 'market')
  writeTree(market, { '.claude-plugin/marketplace.json': { name: 'own', plugins: [{ name: 'kit', source: './kit' }] } })
  writeTree(join(market, 'kit'), {
    '.claude-plugin/plugin.json': { name: 'kit' },
    ...Object.fromEntries(jobs),
    'skills/algorithms/SKILL.md': skillFile('Sort things.'),
    'skills/channels/SKILL.md': skillFile('Concurrency in Go, at the café.'),
    'skills/go-vet/SKILL.md': skillFile('Find slips.'),
    'skills/shencha/SKILL.md': skillFile('代码审查'),
    'skills/bees/SKILL.md': skillFile(LONG),
    'skills/herd/SKILL.md': skillFile('Follow the migration of one herd.'),
    'skills/birds/SKILL.md': skillFile('Chart migrations by color.'),
    'skills/base/SKILL.md': skillFile('Base.'),
    'skills/ship-it/SKILL.md': skillFile('Ship.'),
    'skills/special/SKILL.md': `${skillDeclaring('Special.', 'extends: [base]', 'serves: [agent-instructions]')}\nNext step: invoke the ship-it skill.\n`,
    'skills/orchard/SKILL.md': TWIN,
    'skills/cider/SKILL.md': skillFile('Prune apple orchards in winter for cider: branches, grafts and presses.'),
    'skills/typo/SKILL.md': skillDeclaring('Knit socks.', 'stacks: [djnago]'),
    'skills/marked/SKILL.md': skillDeclaring(
      quoted,
      `references: [${quoted}, "javascript:document.title=1"]`,
      `topics: [${quoted}]`,
    ),
    'agents/odd.md': skillFile('Odd.', { frontmatter: 'name: <b onmouseover=x>odd' }),
  })
  box.install()
  box.install(market)
  writeTree(box.config, {
    'skills/orchard/SKILL.md': TWIN,
    'skills/too/deep/SKILL.md': skillFile('Lost.'),
  })
  writeTree(box.project, {
    '.claude/settings.json': { env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: '3000' } },
  })
  await box.cli(['refresh'])
  const { id } = await box.hook('prompt-submit', prompt(REFERRAL_PROMPT))
  await box.hook('post-skill', skillCall(id))
}
