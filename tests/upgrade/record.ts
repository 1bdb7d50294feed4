/**
 * Uses a release in a scratch home, and stores the files that it wrote there with its answers to some commands.
 * Usage: pnpm tsx tests/upgrade/record.ts <the folder of a built release>
 */
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { filesUnder } from '../support/files.ts'
import { connect } from '../support/mcp-client.ts'
import { prompt, REFERRAL_PROMPT, sessionStart, skillCall, typedSkill } from '../support/payloads.ts'
import { openSandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { invoked, writeTranscript } from '../usage/fixtures.ts'

const release = resolve(process.argv[2])
const { version } = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'))
const box = openSandbox()

async function cli(...args: string[]) {
  const { code, stdout, stderr } = await box.exec(process.execPath, [join(release, 'dist/cli.cjs'), ...args, '--json'])
  if (code === 2) throw new Error(stderr)
  return JSON.parse(stdout)
}

function hook(name: string, payload: object, env = {}) {
  const input = JSON.stringify({ cwd: box.project, ...payload })
  return box.exec(process.execPath, [join(release, `dist/${name}.cjs`)], { input, env })
}

const contract = 'metadata:\n  skill-graph:\n    contract:\n      parameters: { region: us }'
const fork = (body: string) => skillFile('Review a pull request.', { body })
writeTree(box.home, {
  '.claude/skills/referral-program/SKILL.md': skillFile(
    'Design a referral program so that customers invite their friends.',
  ),
  '.claude/skills/pricing/SKILL.md': skillFile('Set the prices of plans.'),
  '.claude/skills/notes/SKILL.md': skillFile('Write release notes.'),
  '.claude/skills/my-review/SKILL.md': fork('Read the diff.'),
  'upstream/review/SKILL.md': fork('Read the diff.'),
  'project/.claude/skills/ship/SKILL.md': skillFile('Ship a release.', { frontmatter: contract }),
  'project/.claude/skills/review/SKILL.md': fork('Read the diff twice.'),
  'project/vendor/review/SKILL.md': fork('Read the diff.'),
})
await cli('drift', 'add', 'review', '--upstream', 'vendor/review')
await cli('drift', 'add', 'my-review', '--upstream', join(box.home, 'upstream/review'))
writeTree(box.home, {
  'upstream/review/SKILL.md': fork('Run the tests.'),
  'project/vendor/review/SKILL.md': fork('Run the tests.'),
})

await cli('mute', 'notes')
await cli('mute', '--hook', 'tool-failure', '--here')
await cli('contract', 'set-parameter', 'ship', 'region', 'eu', '--tenant', 'acme')
await cli('contract', 'set-preference', 'tone', 'brief', '--scope', 'user')

const runbook = (title: string, step: string, ...more: string[]) =>
  cli(
    'runbook',
    'create',
    title,
    '--description',
    `${title} --- safely`,
    '--steps',
    step,
    '--steps',
    'Check:\n\n```sh\nmake check\n```',
    ...more,
  )
await runbook(
  'Rotate keys',
  'Add the new key',
  '--triggers',
  'key ceremony',
  '--tags',
  'security',
  '--files',
  'src/**',
  '--confidence',
  '0.8',
)
await cli('runbook', 'link', 'rotate-keys', 'depends-on', 'ship')
await cli('runbook', 'attach', 'rotate-keys', 'check.sh', '--content', 'echo old')
await cli('runbook', 'attach', 'rotate-keys', 'check.sh', '--content', 'echo new', '--replace')
await runbook('Client list', 'Open it', '--scope', 'local')
for (const step of ['The older step', 'The newer step']) {
  await runbook('Retired', step)
  await cli('runbook', 'attach', 'retired', 'notes/why.txt', '--content', step)
  await cli('runbook', 'delete', 'retired')
}

await cli('refresh')
for (const session_id of ['s1', 's2', 's3', 's4', 's5', 'set-aside']) {
  const env = { SKILL_GRAPH_COHORT: { s1: 'before', 'set-aside': 'trial' }[session_id] }
  await hook('session-start', sessionStart('startup', { session_id }), env)
  await hook('prompt-submit', prompt(REFERRAL_PROMPT, { session_id }), env)
  await hook('post-skill', skillCall('pricing', { session_id }), env)
  await hook('post-skill', typedSkill('ship', { session_id }), env)
}
await hook('prompt-submit', { session_id: 's1', hook_event_name: 'UserPromptSubmit' })
const server = await connect(box, { args: [join(release, 'dist/mcp.cjs')], env: { CLAUDE_CODE_SESSION_ID: 's2' } })
await server.call('skills_bump_usage', { id: 'rotate-keys' })
await server.close()
writeTranscript(box, 'before-the-plugin', [invoked('notes')])
await cli('usage', 'archive', 'trial')
await cli('mine')

const answers = {
  stats: await cli('stats'),
  cohorts: await cli('usage', 'cohorts'),
  archived: await cli('usage', 'cohorts', '--archived'),
  runbook: await cli('runbook', 'get', 'rotate-keys'),
  local: await cli('runbook', 'get', 'local:client-list'),
  deleted: await cli('runbook', 'list', '--deleted'),
  contract: await cli('contract', 'get', 'ship', '--tenant', 'acme'),
  drift: await cli('drift', '--diff'),
}
// Indexes and bytecode are made again by each version, and the transcripts are the host's.
const files = Object.entries(filesUnder(box.home))
  .filter(([name]) => !/^\.claude\/(?:projects|skill-graph\/(?:indexes|code))\//.test(name))
  .map(([name, text]) => [name, { text, mtimeMs: Math.floor(statSync(join(box.home, name)).mtimeMs) }])
const json = JSON.stringify({ recordedAt: Date.now(), files: Object.fromEntries(files), answers }, null, 2)
writeFileSync(
  join(import.meta.dirname, `../fixtures/release-${version}.json`),
  `${json.replaceAll(box.home, '<home>').replaceAll(release, '<release>')}\n`,
)
box.remove()
