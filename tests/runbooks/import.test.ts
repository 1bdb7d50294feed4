import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesUnder, read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { sandbox, writeTree } from '../support/sandbox.ts'
import { TOKEN } from './fixtures.ts'

async function imported(text: string) {
  const box = sandbox()
  writeTree(box.project, { '.skills/deploy/skill.md': text })
  const [result] = await perform(box, 'runbook import')
  const { steps, path } = await perform(box, 'runbook get', { id: 'deploy' })
  return { ...result, steps, text: read(path) }
}

test('the body stays as it is, and what a runbook has no place for is named and kept as comments', async () => {
  const body = '# Deploy\n\n## Steps\n\n1) Run make with FLAG=1\n\nWARNING\n\n2) Run go.sh\n'
  const frontmatter =
    '# ask the owner\nsteps:\n  - build\n  - ship\nowner: { team: ops }\ntags: [a] # why\nrelations: [setup]\n'
  const { ignored, text } = await imported(`---\n${frontmatter}---\n${body}`)
  expect(ignored).toEqual(['steps', 'owner', 'relations'])
  expect(text).toContain(
    `# ask the owner\n# steps:\n#   - build\n#   - ship\n# owner: { team: ops }\n# why\n# relations: [setup]\n---\n${body}`,
  )
})

test("the frontmatter's steps serve where the body has none, also with an unquoted colon", async () => {
  const { steps, ignored } = await imported('---\nsteps:\n  - Run: make\n  - 404\n  - Ship\n---\nText\n')
  expect([steps, ignored]).toEqual([['Run: make', '404', 'Ship'], []])
})

test('a description that had to be shortened is kept whole', async () => {
  const { ignored, text } = await imported(`---\ndescription: ${'word '.repeat(300)}END\n---\n`)
  expect([ignored, text]).toEqual([['description'], expect.stringContaining('END')])
})

test('every file is either brought or named', async () => {
  const box = sandbox()
  await box.exec('git', ['init', '-q'])
  const many = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`deploy/.cache/${at}`, '']))
  writeTree(join(box.project, '.skills'), {
    ...{ 'deploy/skill.md': '# Deploy\n', 'deploy/bin/real.sh': '', 'deploy/bin/.hidden': '', ...many },
    ...{ 'deploy/.gitignore': 'prod.env\n', 'deploy/prod.env': 'private', 'deploy/.config/a.json': '' },
    ...{ 'README.md': '', 'drafts/idea.md': '' },
  })
  symlinkSync('real.sh', join(box.project, '.skills/deploy/bin/go.sh'))
  const { code, stdout } = await box.cli(['runbook', 'import'])
  expect([code, stdout.replace(box.project, '')]).toEqual([
    0,
    `imported  deploy
  not copied: .cache/ (hidden)
  not copied: .config/a.json (hidden)
  not copied: .gitignore (hidden)
  not copied: bin/.hidden (hidden)
  not copied: bin/go.sh (a link or special file)
  not copied: prod.env (ignored by git)
also in   /.skills
  not copied: README.md (in no folder that has a skill.md)
  not copied: drafts/idea.md (in no folder that has a skill.md)
`,
  ])
  expect(Object.keys(filesUnder(join(box.project, '.claude/skills/deploy'))).sort()).toEqual([
    'SKILL.md',
    'bin/real.sh',
  ])
})

test('a skill that git ignores, or that holds a credential, is not shared by default', async () => {
  const box = sandbox()
  await box.exec('git', ['init', '-q'])
  writeTree(box.project, {
    '.gitignore': '.skills/private\n',
    '.skills/in-body/skill.md': `# Log in\n\nUse ${TOKEN}\n`,
    '.skills/in-file/skill.md': '# Log in\n',
    '.skills/in-file/login.sh': `login ${TOKEN}\n`,
    '.skills/private/skill.md': '# Private\n',
  })
  expect((await perform(box, 'runbook import')).map(({ problem }) => problem)).toEqual([
    expect.stringMatching(/^skill.md would hold a credential.*line 3/s),
    expect.stringMatching(/^login.sh would hold a credential.*line 1/s),
    expect.stringContaining('Git ignores it'),
  ])
  expect((await perform(box, 'runbook import', { scope: 'project' })).map(({ id }) => id)).toEqual([
    undefined,
    undefined,
    'private',
  ])
  expect((await perform(box, 'runbook import', { scope: 'local' })).filter(({ id }) => id)).toHaveLength(3)
})
