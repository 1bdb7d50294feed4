import { expect, test } from 'vitest'
import { session } from '../support/host.ts'
import { installed, type Sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import { examine, ofRule, probeWith, trust } from './support.ts'

/** More descriptions than the default budget holds, of many lengths, at every level. */
function crowded(settings: object = {}) {
  const box = installed()
  const text = (at: number) =>
    `Task ${at}${at % 9 === 0 ? ' 日本語の<説明>' : ''}. ${'Some words here. '.repeat(6 + ((at * 7) % 23))}`.trim()
  for (let at = 0; at < 120; at++) {
    const frontmatter = ['', `name: alias-${at}`, 'when_to_use: When asked.', '', 'disable-model-invocation: true'][
      at % 5
    ]
    const file = at % 4 === 0 ? `commands/c${at}.md` : `skills/s${at}/SKILL.md`
    writeTree(at % 3 === 0 ? `${box.project}/.claude` : box.config, { [file]: skillFile(text(at), { frontmatter }) })
  }
  const use = (usageCount: number) => ({ usageCount, lastUsedAt: Date.now() })
  writeTree(box.config, { '.claude.json': { skillUsage: { 'growth:pricing-tiers': use(3), c116: use(1) } } })
  writeTree(box.project, { '.claude/settings.json': settings })
  return box
}

/** The ids that stand without a description in the real host's request. */
async function bareInRequest(box: Sandbox, env?: Record<string, string>) {
  const { sent } = await session(box, { prompts: ['hello'], env })
  const lines = sent.slice(sent.indexOf('skills are available')).split('\\n')
  const ids = lines.flatMap((line) => /^- ([\w:-]*\w)(?: \(\S+\))?$/.exec(line)?.[1] ?? [])
  return ids.filter((id) => /\d|:/.test(id)).sort()
}

test.each([
  ['the default budget', {}, undefined],
  ['a fraction', { skillListingBudgetFraction: 0.006, skillOverrides: { s1: 'name-only', s2: 'off' } }, undefined],
  ['short descriptions', { skillListingMaxDescChars: 100 }, { SLASH_COMMAND_TOOL_CHAR_BUDGET: '9000' }],
  ['no bundled skills', { disableBundledSkills: true, skillListingBudgetFraction: 0.005 }, undefined],
])("the model of the listing matches the real host's request: %s", async (_, settings, env) => {
  const box = crowded(settings)
  const { listing } = await examine(box, [], { env })
  const bare = await bareInRequest(box, env)
  expect(bare.length).toBeGreaterThan(10)
  expect(bare).not.toContain('growth:pricing-tiers')
  expect([...listing.nameOnly, ...listing.nameOnlyByChoice].sort()).toEqual(bare)
})

test('doctor advises what shrinks a request, and its table has what disabling really saves', async () => {
  const box = crowded()
  const report = await examine(box)
  expect(ofRule(report, 'listing-overflow')[0]?.fix).toMatch(/context prune.*context lean/)
  const { plugins } = await box.json(['context'])
  for (const { name, characters } of plugins)
    expect(report.listing.owners.find(({ owner }) => owner === name)?.characters).toBe(characters)
  expect((await box.cli(['doctor'])).stdout).toMatch(
    /tokens of every request. Disabling one of these saves:\n +[\d,]+ /,
  )
})

test("a probe brings the model's real budget", async () => {
  const box = crowded({ model: 'claude-sonnet-4-5' })
  trust(box)
  const { listing } = (await probeWith(box)).report
  expect(listing).toMatchObject({ contextWindow: 200_000, budget: 8000, isProbed: true })
  expect(Math.abs(listing.nameOnly.length - (await bareInRequest(box)).length)).toBeLessThanOrEqual(1)
})
