import { existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { placeOf } from '../../src/claude/place.ts'
import { END_MARKER, START_MARKER } from '../../src/features/curation/render.ts'
import { nodeSystem } from '../../src/workspace/node-system.ts'
import { openWorkspace } from '../../src/workspace/workspace.ts'
import { create, ID, REQUEST, refusal } from '../runbooks/fixtures.ts'
import { read } from '../support/files.ts'
import { prompt } from '../support/payloads.ts'
import { installed, sandbox, writeTree } from '../support/sandbox.ts'
import { PIPELINE, skillsWith } from './fixtures.ts'

test('a hook suggests a local skill by the path to read', async () => {
  const box = installed()
  const { id, path } = await create(box, '--scope', 'local')
  expect([id, path]).toEqual([`local:${ID}`, join(box.state, 'local/skills', ID, 'SKILL.md')])
  expect((await box.hook('prompt-submit', prompt(REQUEST))).context).toContain(`\`${id}\` skill (Read tool: "${path}")`)
  expect(await refusal(box, 'runbook', 'link', id, 'related-to', 'write-plan')).toContain('cannot refer to each other')
})

test('local skills, their types and their values never reach build, render or export', async () => {
  const box = sandbox()
  const env = { SKILL_GRAPH_LOCAL_DIR: join(box.root, 'overlay') }
  writeTree(box.project, skillsWith(PIPELINE))
  writeTree(
    env.SKILL_GRAPH_LOCAL_DIR,
    skillsWith({ hush: { input: ['spec'], output: ['hush-type'], parameters: { a: 1 } } }, 'skills'),
  )
  await box.json(['contract', 'set-parameter', 'local:hush', 'a', '2', '--tenant', 'me'], { env })
  expect(existsSync(join(box.project, 'skill-graph.json'))).toBe(false)
  expect((await box.json(['contract', 'parameters', 'local:hush', '--tenant', 'me'], { env })).values).toMatchObject([
    { value: 2, scope: 'local' },
  ])
  expect((await box.json(['contract', 'route', 'hush-type'], { env })).chain).toHaveLength(2)

  writeTree(box.project, { 'README.md': `${START_MARKER}\n${END_MARKER}\n` })
  await box.json(['build'], { env })
  await box.json(['render'], { env })
  const exports = await Promise.all(['dot', 'cypher'].map((format) => box.cli(['export', '--format', format], { env })))
  const files = ['indexes/map.json', 'README.md'].map((name) => read(box.project, name))
  for (const output of [...files, ...exports.map(({ stdout }) => stdout)]) {
    expect(output).toContain('specify')
    expect(output).not.toContain('hush')
  }
})

test('local records that refer to shared skills, and links out of the overlay, are ignored and reported', async () => {
  const box = sandbox()
  const local = join(box.state, 'local')
  writeTree(box.project, skillsWith(PIPELINE))
  writeTree(local, {
    ...skillsWith({ mine: { dependencies: { login: '*' } } }, 'skills'),
    'skill-graph.json': { preferences: { global: { tone: 'warm' }, skills: { ship: { tone: 'cold' } } } },
  })
  mkdirSync(join(local, 'skills/linked'))
  symlinkSync(join(box.project, '.claude/skills/plan/SKILL.md'), join(local, 'skills/linked/SKILL.md'))
  expect(await box.json(['contract', 'preferences', 'ship'])).toMatchObject({
    values: [{ name: 'tone', value: 'warm' }],
    warnings: [expect.stringContaining('only to local skills')],
  })
  const { graph, problems } = await openWorkspace({
    system: nodeSystem,
    place: placeOf(box.env, box.project),
  }).compiled()
  expect([graph.node('local:linked'), graph.outgoing('local:mine', 'depends-on')]).toEqual([undefined, []])
  expect(problems.map(({ message }) => message).join()).toMatch(/"ship" is ignored.*a link leads out.*cannot refer/)
})
