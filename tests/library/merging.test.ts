import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { perform } from '../support/in-process.ts'
import { EXAMPLE_LIBRARY, sandbox, skillFile } from '../support/sandbox.ts'
import { gitRepo } from './support.ts'

const skill = (name: string, text: string) => ({ [`backend/skills/${name}/SKILL.md`]: skillFile(text) })

async function built() {
  const box = sandbox()
  const repo = gitRepo(box, box.project)
  cpSync(EXAMPLE_LIBRARY, box.project, { recursive: true })
  const commit = async (files: Record<string, string>) => {
    repo.commit(files)
    await perform(box, 'build')
    repo.commit()
  }
  await commit({ ...skill('sql-a', 'Tune slow SQL queries.'), ...skill('sql-b', 'Tune slow SQL queries and joins.') })
  return { box, repo, commit }
}

test.each([
  ['add neighbours', skill('zz-a', 'Lint Python code.'), skill('zz-b', 'Test Python code.')],
  ['edit neighbours', skill('sql-a', 'Tune Django queries.'), skill('sql-b', 'Tune Rails queries.')],
])('two branches that %s merge into a map that is up to date', async (_, ours, theirs) => {
  const { box, repo, commit } = await built()
  repo.git('checkout', '--quiet', '-b', 'theirs')
  await commit(theirs)
  repo.git('checkout', '--quiet', 'main')
  await commit(ours)
  repo.git('merge', '--quiet', '--no-edit', 'theirs')
  expect((await perform(box, 'build', { check: true })).status).toBe('current')
})

test('a change to one skill changes only its own lines', async () => {
  const { repo, commit } = await built()
  await commit(skill('queue', 'Tune slow job queues and their queries.'))
  const lines = repo.git('show', '--format=', '--unified=0').match(/^[+-]\{.*/gm) ?? []
  expect(lines.length).toBeGreaterThan(1)
  expect(lines.filter((line) => !line.includes('backend:queue'))).toEqual([])
})

test('the indexes are written only when asked for, and old ones are pointed out', async () => {
  const { box } = await built()
  expect(readdirSync(join(box.project, 'indexes'))).toEqual(['.gitattributes', 'map.json'])
  expect((await perform(box, 'build', { indexes: true })).files).toHaveLength(4)
  expect(await perform(box, 'build', { check: true })).toMatchObject({ status: 'current', leftovers: { length: 4 } })
})
