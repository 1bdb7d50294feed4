import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DJANGO_REPO, prompt, REFERRAL_PROMPT, sessionStart } from '../support/payloads.ts'
import { EXAMPLE_LIBRARY, type Sandbox, sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const SOURDOUGH = skillFile('Feed a sourdough starter and bake sourdough bread. Use when baking bread.')
const BAKING_PROMPT = 'how do I feed my sourdough starter before baking bread?'
const SOON = { timeout: 20_000, interval: 100 }

let sessions = 0
const suggested = async (box: Sandbox, text: string, cwd = box.project) =>
  (await box.hook('prompt-submit', prompt(text, { session_id: `s${sessions++}` }), { cwd })).id

async function ready() {
  const box = sandbox()
  const library = join(box.root, 'library')
  cpSync(EXAMPLE_LIBRARY, library, { recursive: true })
  box.install(library)
  await box.cli(['refresh'])
  const otherProject = join(box.home, 'other')
  mkdirSync(join(otherProject, '.git'), { recursive: true })
  return { box, library, otherProject }
}

test('the first session builds the indexes, and its first prompt is routed', async () => {
  const box = sandbox()
  box.install()
  writeTree(box.project, DJANGO_REPO)
  expect((await box.hook('session-start', sessionStart())).id).toBe('backend:django-patterns')
  expect(await suggested(box, REFERRAL_PROMPT)).toBe('growth:referral-program')
})

test('refresh does nothing while sources are unchanged, whatever the host notes in its own state', async () => {
  const { box, library } = await ready()
  writeTree(box.config, { '.claude.json': { numStartups: 7 } })
  expect((await box.json(['refresh'])).changed).toBe(false)
  writeTree(library, { 'growth/skills/pricing-tiers/SKILL.md': SOURDOUGH })
  expect((await box.json(['refresh'])).changed).toBe(true)
  expect((await box.json(['refresh'])).changed).toBe(false)
})

test('a skill that was added, then edited, is routed to soon after the next session starts', async () => {
  const { box } = await ready()
  writeTree(box.project, { '.claude/skills/sourdough/SKILL.md': SOURDOUGH })
  await box.hook('session-start', sessionStart())
  await expect.poll(() => suggested(box, BAKING_PROMPT), SOON).toBe('sourdough')

  writeTree(box.project, {
    '.claude/skills/sourdough/SKILL.md': skillFile('Prune bonsai trees and wire bonsai branches.'),
  })
  await box.hook('session-start', sessionStart('startup', { session_id: 'next' }))
  await expect.poll(() => suggested(box, 'prune my bonsai tree and wire its branches'), SOON).toBe('sourdough')
})

test("a new project is served at once, and never with another project's skills", async () => {
  const { box, otherProject } = await ready()
  writeTree(box.project, { '.claude/skills/sourdough/SKILL.md': SOURDOUGH })
  await box.cli(['refresh'])
  expect(await suggested(box, BAKING_PROMPT)).toBe('sourdough')
  expect(await suggested(box, REFERRAL_PROMPT, otherProject)).toBe('growth:referral-program')
  expect(await suggested(box, BAKING_PROMPT, otherProject)).toBeUndefined()
  expect(readdirSync(join(box.state, 'projects'))).toHaveLength(2)
})

test('a new project that switches a plugin off never hears of it', async () => {
  const { box, otherProject } = await ready()
  writeTree(otherProject, { '.claude/settings.json': { enabledPlugins: { 'growth@examples': false } } })
  expect(await suggested(box, REFERRAL_PROMPT, otherProject)).toBeUndefined()
})

const REFERRAL_SKILL = 'growth/skills/referral-program'
test.each<[string, (box: Sandbox, library: string) => void]>([
  ['removed', (_, library) => rmSync(join(library, REFERRAL_SKILL), { recursive: true })],
  [
    'made manual',
    (_, library) =>
      writeTree(library, {
        [`${REFERRAL_SKILL}/SKILL.md`]: skillFile('Referrals.', { frontmatter: 'disable-model-invocation: true' }),
      }),
  ],
  ['disabled for the user', (box) => writeTree(box.config, { 'settings.json': {} })],
  [
    'disabled for the project',
    (box) =>
      writeTree(box.project, { '.claude/settings.local.json': { enabledPlugins: { 'growth@examples': false } } }),
  ],
  [
    'denied',
    (box) =>
      writeTree(box.project, {
        '.claude/settings.json': { permissions: { deny: ['Skill(growth:referral-program)'] } },
      }),
  ],
])('an entry that was %s is not suggested, before any refresh', async (_, change) => {
  const { box, library } = await ready()
  change(box, library)
  expect(await suggested(box, REFERRAL_PROMPT)).toBeUndefined()
})

test("a skill that a plugin's update dropped is not suggested from the old version in the cache", async () => {
  const { box, library } = await ready()
  rmSync(join(box.config, 'plugins/known_marketplaces.json'))
  await box.cli(['refresh'])
  expect(await suggested(box, REFERRAL_PROMPT)).toBe('growth:referral-program')
  const plugins = { 'growth@examples': [{ scope: 'user', installPath: join(library, 'growth-2') }] }
  writeTree(box.config, { 'plugins/installed_plugins.json': { version: 2, plugins } })
  expect(await suggested(box, REFERRAL_PROMPT)).toBeUndefined()
})
