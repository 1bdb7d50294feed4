import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Browser, chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest'
import { openSandbox, type Sandbox } from '../support/sandbox.ts'

const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find(existsSync)

const NO_CHROMIUM = "There is no chromium on PATH, so the viewer's page is not tested. Install it: apt install chromium"

/** Starts Chromium for a test file, and gives a function that writes a page with `view` and opens it. */
export function viewerInChromium() {
  let browser: Browser | undefined
  const home = openSandbox()
  beforeAll(async () => {
    if (CHROMIUM) browser = await chromium.launch({ executablePath: CHROMIUM, env: home.env })
    else console.warn(NO_CHROMIUM)
  })
  beforeEach(({ skip }) => skip(!CHROMIUM, NO_CHROMIUM))
  afterAll(async () => {
    await browser?.close()
    home.remove()
  })

  /** The test fails if the page asks for anything but itself, or logs an error, as its policy would for a blocked load. */
  return async (box: Sandbox, args: string[] = []): Promise<Page> => {
    if (!browser) throw new Error(NO_CHROMIUM)
    const address = pathToFileURL((await box.json(['view', ...args])).path).href
    const page = await browser.newPage({ viewport: { width: 1360, height: 800 }, offline: true })
    const [requests, errors]: [string[], string[]] = [[], []]
    page.on('request', (request) => requests.push(request.url()))
    page.on('pageerror', ({ message }) => errors.push(message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    onTestFinished(async () => {
      await page.close()
      expect({ requests, errors }).toEqual({ requests: [address], errors: [] })
    })
    await page.goto(address)
    return page
  }
}

/** The page redraws after the address changes, which is a moment after the click. */
export const textsOf = (page: Page, selector: string) =>
  expect.poll(() => page.locator(selector).allTextContents(), { timeout: 15_000 })

export const resultsOf = (page: Page) => textsOf(page, '.results .name')
