import { join } from 'node:path'
import axe from 'axe-core'
import puppeteer from 'puppeteer-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { EXAMPLE_LIBRARY, openSandbox, sandbox, skillFile, writeTree } from '../support/sandbox.ts'
import {
  CHROMIUM,
  focusOf,
  onPath,
  resultsOf,
  scrollOf,
  scrollTo,
  soon,
  tabInChromium,
  textsOf,
  written,
} from './browser.ts'
import { furnish, JOBS, LONG, MARKUP } from './machine.ts'

const FIREFOX = onPath('firefox-esr', 'firefox')
const TITLE = '.details:not([hidden]) h2'
const box = openSandbox()
let machine: string
beforeAll(async () => {
  if (!CHROMIUM && !FIREFOX) return console.warn('The page is not tested. Run: apt install chromium firefox-esr')
  await furnish(box)
  machine = await written(box)
})
afterAll(box.remove)

describe.skipIf(!CHROMIUM)('in Chromium', () => {
  const open = tabInChromium()

  test('search finds forms and starts of words, and phrases, with names first', async () => {
    const page = await open(machine)
    await scrollTo(page, '.results', 500)
    const search = page.getByLabel('Search')
    await search.fill('job')
    await textsOf(page, '.results h2').toEqual([expect.stringMatching(`^${JOBS} results · \\d+ filtered out`)])
    await scrollOf(page, '.results').toBe(0)
    for (const [words, names] of Object.entries({
      go: ['go-vet', 'channels'],
      'CAFE concurr': ['channels'],
      'kit:algorithms': ['algorithms'],
      审查: ['shencha'],
      'herds migration': ['herd'],
      'the colours of migrations': ['birds'],
      'referral programmes': ['referral-program'],
      'bees zeppelin': ['bees'],
    })) {
      await search.fill(words)
      await resultsOf(page).toEqual(names)
    }
    await textsOf(page, '.results p').toEqual([expect.stringContaining('Nothing has all of your words')])
    await search.fill('nowhere')
    await textsOf(page, '.stage').toEqual([expect.stringContaining('Nothing matches.')])
  })

  test('the filters combine, count what they hide, and Back and Clear undo them', async () => {
    const page = await open(machine, 'plugin=backend')
    await page.getByLabel('Tag').selectOption('stack/django')
    await resultsOf(page).toEqual(['django-patterns', 'django-testing'])
    await page.goBack()
    await resultsOf(page).toHaveLength(4)
    await textsOf(page, '.caption').toEqual([expect.stringMatching(/^\d+ of \d+ relations drawn/)])
    await page.getByLabel('Relation').selectOption('remediates')
    await resultsOf(page).toEqual(['rust-build-fixer'])
    await textsOf(page, '.caption').toEqual([expect.stringMatching(/filter hides \d+ other relations/)])
    await page.getByText('Clear').click()
    await resultsOf(page).toHaveLength(100)
    await page.locator('.results .more').click()
    await resultsOf(page).toContain('special')
  })

  test('overlaps are pairs, strongest first, with descriptions, files and uses', async () => {
    const page = await open(machine, 'edge=overlaps-with')
    const reasons = await page.locator('.pair .reason').allTextContents()
    const strengths = reasons.map((text) => Number.parseInt(text, 10)).filter(Boolean)
    expect(new Set(strengths).size).toBeGreaterThan(1)
    expect(strengths).toEqual(strengths.toSorted((a, b) => b - a))
    await page.getByLabel('Search').fill('cider')
    await textsOf(page, '.pairs > p').toEqual([expect.stringMatching(/filters hide \d+ more/)])
    await textsOf(page, '.pair').toContainEqual(
      expect.stringMatching(/kit:cider.*no recorded use.*presses.*cider\/SKILL.md.*rootstock.*orchard\/SKILL.md/),
    )
  })

  test('an entry gives its reasons in plain words, and what a leftover filter hides', async () => {
    const page = await open(machine, 'node=kit:special&edge=remediates')
    await textsOf(page, '.caption').toEqual(['0 neighbours. The relation filter hides 4 other relations.'])
    await page.getByText('Show all').click()
    await textsOf(page, '.details h3').toEqual(['builds on', 'comes before', 'made for', 'part of'])
    await textsOf(page, '.link').toEqual([
      'kit:baseSomeone wrote this down here:Line 5 of special',
      expect.stringContaining('The text says: “Next step: invoke the ship-it skill.”Line 11'),
      expect.stringContaining('CLAUDE.md'),
      'kitIt comes with the plugin.',
    ])
    await page.getByRole('img', { name: '5 nodes' }).waitFor()
    await page.locator('.details').getByText('kit:base').click()
    await textsOf(page, '.details h3').toEqual(['is the base of', 'part of'])
  })

  test('many results are an overview, also of stacks, and a tap in a drawing opens the node', async () => {
    const page = await open(machine, 'kind=stack')
    await textsOf(page, '.card .title').toEqual([expect.stringMatching(/^\d+ stacks$/)])
    await page.getByLabel('Kind').selectOption('skill')
    await textsOf(page, '.card').toContainEqual(expect.stringMatching(/^kit.*switching it off saves [\d,]+ tokens/))
    await textsOf(page, 'canvas').toEqual([])
    await page.getByLabel('Search').fill('algorithms')
    await page.getByRole('img', { name: '1 node' }).tap()
    await textsOf(page, TITLE).toEqual(['kit:algorithms'])
  })

  test('"With problems" has what does not load, both of a pair, and all that lose their description', async () => {
    const { listing } = await box.json(['doctor'])
    const page = await open(machine, 'problems=only')
    if (await page.locator('.results .more').count()) await page.locator('.results .more').click()
    const ids = await page.$$eval('.results .row', (rows) => rows.map((row) => row.title))
    expect(listing.nameOnly.length).toBeGreaterThan(5)
    expect(ids).toEqual(expect.arrayContaining(['deep', 'kit:typo', 'orchard', 'kit:orchard', ...listing.nameOnly]))
    await page.locator('.row:has(.badge.unloaded)').click()
    await textsOf(page, '.details .problem').toEqual([expect.stringContaining('too deep')])
    await page.getByRole('link', { name: /^Problems/ }).click()
    await textsOf(page, '.owner .node').toEqual(expect.arrayContaining(listing.nameOnly.slice(0, 5)))
    await textsOf(page, '.problem.error').toContainEqual(expect.stringMatching(/"djnago".*typo\/SKILL.md:5/))
  })

  test('a command is copied without the full stop, and Back keeps the place and the open groups', async () => {
    const page = await open(machine, 'tab=problems')
    const fix = page.locator('.problem p', { hasText: 'doctor --fix' })
    await fix.getByRole('button').click()
    await soon(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^node .* doctor --fix$/)
    expect(await fix.textContent()).not.toMatch(/\.$/)

    const group = page.locator('.owner', { hasText: /^kit/ })
    await group.locator('summary').click()
    const link = group.locator('.node').last()
    await link.scrollIntoViewIfNeeded()
    const top = await page.$eval('main', (main) => main.scrollTop)
    expect(top).toBeGreaterThan(0)
    await link.click()
    await textsOf(page, '.details .notice').toEqual([expect.stringContaining('not for this description')])
    await page.goBack()
    await textsOf(page, '.owner[open] summary').toEqual([expect.stringMatching(/^kit/)])
    await scrollOf(page, 'main').toBe(top)
  })

  test('the costs are those of `context`, and the usage is what the hooks logged', async () => {
    const { plugins } = await box.json(['context'])
    const page = await open(machine, 'tab=costs')
    await textsOf(page, 'td:nth-child(-n+2)').toEqual(
      expect.arrayContaining(plugins.flatMap(({ name, tokens }) => [name, Math.max(0, tokens).toLocaleString('en')])),
    )
    await page.getByRole('link', { name: 'Usage' }).click()
    await textsOf(page, '.tiles .card').toEqual(expect.arrayContaining(['1suggestions', '100%accepted']))
    await textsOf(page, '[aria-label="Most used"] .node').toEqual(['growth:referral-program'])
    await open(await written(box, ['--library', EXAMPLE_LIBRARY]), 'tab=costs')
    await textsOf(page, '.tabs a').toEqual(['Map', 'Problems', 'Costs'])
    await textsOf(page, 'td a').toContain('backend')
  })

  test('an empty machine says where it looked and why nothing loads, and a dead link says so', async () => {
    const bare = sandbox()
    writeTree(bare.config, { 'skills/too/deep/SKILL.md': skillFile('Lost.') })
    const page = await open(await written(bare))
    await textsOf(page, '.stage').toEqual([
      expect.stringMatching(/none loads.*too deep.*What to do.*Where skill-graph looked.*~\/.claude\/skills/),
    ])
    await open(machine, 'node=kit:specal&plugin=gone')
    await textsOf(page, '.notices p').toEqual([
      expect.stringMatching(/no entry "kit:specal".*Did you mean "kit:special"/),
      expect.stringContaining('no plugin "gone"'),
    ])
  })

  test('Enter moves the focus to the entry, and Escape brings it back and keeps the search', async () => {
    const page = await open(machine)
    await page.getByLabel('Search').fill('job')
    await page.keyboard.press('Enter')
    await focusOf(page).toBe('kit:job0x')
    await page.keyboard.press('Escape')
    await focusOf(page).toBe('Search')
    for (const key of ['Escape', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
    await focusOf(page).toBe('kit:job100x')
    await page.keyboard.press('Escape')
    await focusOf(page).toMatch(/^job100x/)
    expect(await page.getByLabel('Search').inputValue()).toBe('job')
  })

  test.each([960, 390])(
    'at %i px an opened entry is on screen and whole, and Back finds the list as it was',
    async (width) => {
      const page = await open(machine, '', width)
      const row = page.locator('.results').getByText('bees')
      await row.evaluate((name) => name.scrollIntoView())
      const top = await page.$eval('.results', (list) => list.scrollTop)
      await row.click()
      await textsOf(page, '.details .description').toEqual([LONG])
      const { x, y, width: wide } = await page.locator(TITLE).boundingBox()
      expect([y > 0 && y < 300, x + wide <= width]).toEqual([true, true])
      expect(await page.$eval('.description', (text) => text.scrollHeight - text.clientHeight)).toBe(0)
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
      await page.goBack()
      await scrollOf(page, '.results').toBe(top)
      expect(top).toBeGreaterThan(0)
    },
  )

  test('the wheel and a finger on the drawing scroll the page', async () => {
    const page = await open(machine, 'search=herd', 390)
    await page.getByLabel('Search').fill('job1')
    await page.getByRole('img', { name: /\d\d nodes/ }).waitFor()
    await page.mouse.move(100, 700)
    await page.mouse.wheel(0, 50)
    await scrollOf(page, 'main').toBe(50)
    const devtools = await page.context().newCDPSession(page)
    for (const [type, y] of Object.entries({ touchStart: 700, touchMove: 600, touchEnd: 0 }))
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 100, y }] : [] })
    await scrollOf(page, 'main').toBeGreaterThan(50)
  })

  test("markup in a skill's text stays text", async () => {
    const page = await open(machine, 'node=kit:marked')
    const foreign = 'main :is(script, img, b, a:not([href^="#"]))'
    await textsOf(page, '.description').toEqual([MARKUP])
    await textsOf(page, '.link .node').toContain(MARKUP)
    await resultsOf(page).toContainEqual(expect.stringContaining('odd'))
    await textsOf(page, foreign).toEqual([])
    await page.getByRole('link', { name: /^Problems/ }).click()
    await textsOf(page, '.sheet .problem').toContainEqual(expect.stringContaining('</script><script>'))
    await textsOf(page, foreign).toEqual([])
    expect(await page.title()).toBe('project · skill-graph')
  })

  test('axe finds no fault in any view, in either theme', async () => {
    const page = await open(machine, 'search=orchard')
    await page.evaluate(axe.source)
    for (const [hash, colorScheme] of Object.entries({
      'search=orchard&node=kit:orchard': 'light',
      'search=orchard&edge=overlaps-with': 'dark',
      'tab=problems': 'light',
      'tab=costs': 'dark',
      'tab=usage': 'light',
      'search=do+job&problems=only&node=gone': 'light',
    })) {
      await page.emulateMedia({ colorScheme })
      const { violations } = await page.evaluate(async (hash) => {
        location.hash = hash
        await new Promise((shown) => addEventListener('hashchange', shown, { once: true }))
        // The rest of a long list is like its start.
        const exclude = [':is(.row, .square, .names > *):nth-child(n + 9)']
        return window.axe.run({ exclude }, { resultTypes: ['violations'] })
      }, hash)
      expect(violations.map(({ id, nodes }) => [hash, id, nodes[0]?.html, nodes[0]?.failureSummary])).toEqual([])
    }
  })
})

// Playwright drives only its own build of Firefox, so Debian's is driven over WebDriver BiDi.
test.skipIf(!FIREFOX)('in Firefox an entry is found, drawn, closed and gone back to', async () => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    env: box.env,
    userDataDir: join(box.root, 'firefox'),
  })
  onTestFinished(() => browser.close())
  const [page] = await browser.pages()
  const errors: unknown[] = []
  page.on('pageerror', (error) => errors.push(error))
  await page.goto(machine)
  await page.type('[type=search]', 'bees\n')
  await focusOf(page).toBe('kit:bees')
  await page.waitForSelector('canvas')
  await page.keyboard.press('Escape')
  await focusOf(page).toBe('Search')
  expect(await page.$eval('[type=search]', (field) => field.value)).toBe('bees')
  await page.evaluate(() => history.back())
  await focusOf(page).toBe('kit:bees')
  expect(errors).toEqual([])
})
