import { expect, test } from 'vitest'
import { writeKit } from '../library/support.ts'
import { skillDeclaring } from '../support/declarations.ts'
import { prompt, REFERRAL_PROMPT, skillCall } from '../support/payloads.ts'
import { EXAMPLE_LIBRARY, installed, sandbox, skillFile } from '../support/sandbox.ts'
import { resultsOf, textsOf, viewerInChromium } from './browser.ts'

const open = viewerInChromium()
const openExample = () => open(sandbox(), ['--library', EXAMPLE_LIBRARY])
const HERE = ['--library', '.']

test('search finds the starts of words, names first, and Enter opens the first', async () => {
  const box = sandbox()
  writeKit(box, {
    'skills/algorithms/SKILL.md': skillFile('Sort things.'),
    'skills/channels/SKILL.md': skillFile('Concurrency in Go, at the café.'),
    'skills/go-tests/SKILL.md': skillFile('Table tests.'),
    'skills/review/SKILL.md': skillFile('代码审查'),
  })
  const page = await open(box, HERE)
  for (const [words, names] of Object.entries({
    go: ['go-tests', 'channels'],
    'CAFE concurr': ['channels'],
    'kit:algorithms': ['algorithms'],
    审查: ['review'],
  })) {
    await page.getByLabel('Search').fill(words)
    await resultsOf(page).toEqual(names)
  }
  await page.keyboard.press('Enter')
  await textsOf(page, '.details h1').toEqual(['kit:review'])
  await page.getByLabel('Search').fill('nowhere')
  await textsOf(page, '.stage').toEqual(['Nothing matches.'])
})

test('the filters combine, and Back and Clear undo them', async () => {
  const page = await openExample()
  await page.getByLabel('Plugin').selectOption('backend')
  await resultsOf(page).toEqual(['django-patterns', 'django-testing', 'postgres-tuning', 'rust-build-fixer'])
  await page.getByLabel('Tag').selectOption('stack/django')
  await resultsOf(page).toEqual(['django-patterns', 'django-testing'])
  await page.goBack()
  await resultsOf(page).toHaveLength(4)
  await page.getByLabel('Edge type').selectOption('remediates')
  await resultsOf(page).toEqual(['rust-build-fixer'])
  await page.getByText('Clear').click()
  await resultsOf(page).toHaveLength(14)
  await page.getByLabel('Kind').selectOption('command')
  await resultsOf(page).toEqual(['standup'])
})

test("a node's neighbourhood is drawn, and each edge says where it comes from", async () => {
  const box = sandbox()
  writeKit(box, {
    'skills/base/SKILL.md': skillFile('Base.'),
    'skills/ship-it/SKILL.md': skillFile('Ship.'),
    'skills/special/SKILL.md': `${skillDeclaring('Special.', 'extends: [base]')}\nNext step: invoke the ship-it skill.\n`,
  })
  const page = await open(box, HERE)
  await page.locator('.results').getByText('special').click()
  await textsOf(page, '.details h2').toEqual(['extends', 'precedes', 'part of'])
  await textsOf(page, '.link .badge').toEqual(['declared', 'inferred', 'structural'])
  await textsOf(page, '.link .place').toEqual(['this file, line 5', 'this file, line 10', 'this file'])
  await textsOf(page, '.link .muted').toContainEqual(expect.stringContaining('Next step: invoke the ship-it skill'))
  await page.getByRole('img', { name: '4 nodes' }).locator('canvas').first().waitFor()

  await page.locator('.details').getByText('kit:base').click()
  await textsOf(page, '.details h2').toEqual(['extended by', 'part of'])
  await textsOf(page, '.link .place').toContain('skills/special/SKILL.md:5')
  await page.keyboard.press('Escape')
  await page.locator('.details').waitFor({ state: 'hidden' })
})

test('a large library opens as an overview with no graph, and a click in a drawing opens the node', async () => {
  const box = sandbox()
  const skills = Array.from({ length: 600 }, (_, at) => [`skills/job${at}x/SKILL.md`, skillFile(`Do thing${at}.`)])
  writeKit(box, Object.fromEntries(skills))
  const page = await open(box, HERE)
  await textsOf(page, '.square').toHaveLength(600)
  await textsOf(page, 'canvas').toEqual([])
  await resultsOf(page).toHaveLength(100)
  await page.getByText('Show more (500 left)').click()
  await resultsOf(page).toHaveLength(200)

  await page.getByLabel('Search').fill('job417x')
  await page.locator('canvas').first().click()
  await textsOf(page, '.details h1').toEqual(['kit:job417x'])
})

test('problems are marked, filtered for, and listed with their file and line', async () => {
  const box = sandbox()
  writeKit(box, {
    'skills/fine/SKILL.md': skillFile('Tune slow Postgres queries with indexes and query plans.'),
    'skills/typo/SKILL.md': skillDeclaring('Test Django views and models with fixtures.', 'stacks: [djnago]'),
  })
  const page = await open(box, HERE)
  await textsOf(page, '.results a:has(.badge.error) .name').toEqual(['typo'])
  await page.getByLabel('With problems').check()
  await resultsOf(page).toEqual(['typo'])
  await page.getByRole('link', { name: /^Problems/ }).click()
  await textsOf(page, '.problem.error').toEqual([expect.stringMatching(/"djnago".*"django".*typo\/SKILL.md:5/)])
  await page.locator('.problem.error').getByText('kit:typo').click()
  await textsOf(page, '.details .problem.error').toHaveLength(1)
})

test("the usage tab shows what the hooks logged, and a library's page has none", async () => {
  const box = installed()
  await box.cli(['refresh'])
  const { id } = await box.hook('prompt-submit', prompt(REFERRAL_PROMPT))
  expect(id).toBe('growth:referral-program')
  await box.hook('post-skill', skillCall(id))
  const page = await open(box)
  await page.getByRole('link', { name: 'Usage' }).click()
  await textsOf(page, '.tiles .card').toEqual(expect.arrayContaining(['1suggestions', '100%accepted']))
  await textsOf(page, 'h2:text("Most used") + table .node').toEqual([id])
  await textsOf(page, '.names .node').toContain('growth:pricing-tiers')

  await textsOf(await open(box, ['--library', EXAMPLE_LIBRARY]), '.tabs a').toEqual(['Map', 'Problems'])
})

test("markup in a skill's text stays text", async () => {
  const markup = '</script><script>document.title="ran"</script><!-- <img src=pixel.png onerror="document.title=1"> $&'
  const quoted = JSON.stringify(markup)
  const box = sandbox()
  writeKit(box, {
    'agents/odd.md': skillFile('Odd.', { frontmatter: 'name: <b onmouseover=x>odd' }),
    'skills/marked/SKILL.md': skillDeclaring(
      quoted,
      `references: [${quoted}, "javascript:document.title=1"]`,
      `topics: [${quoted}]`,
    ),
  })
  const page = await open(box, HERE)
  const foreign = 'main :is(script, img, b, a:not([href^="#"]))'
  await page.locator('.results').getByText('marked').click()
  await textsOf(page, '.description').toEqual([markup])
  await textsOf(page, '.link .node').toContain(markup)
  await resultsOf(page).toContainEqual(expect.stringContaining('odd'))
  await textsOf(page, foreign).toEqual([])
  await page.getByRole('link', { name: /^Problems/ }).click()
  await textsOf(page, '.sheet .problem').toContainEqual(expect.stringContaining('</script><script>'))
  await textsOf(page, foreign).toEqual([])
  expect(await page.title()).toBe('project · skill-graph')
})
