import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Browser, type BrowserContext, chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { openSandbox, type Sandbox } from '../support/sandbox.ts'

export function onPath(...names: string[]) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync)
}

export const CHROMIUM = onPath('chromium', 'chromium-browser')

/** Writes a page with `view`, and gives its address. */
export const written = async (box: Sandbox, args: string[] = []) =>
  pathToFileURL((await box.json(['view', ...args])).path).href

/** Starts Chromium for a suite, and gives a function that opens an address in its one tab. */
export function tabInChromium() {
  let browser: Browser
  let context: BrowserContext
  let page: Page
  let faults: string[] = []
  let home: Sandbox
  beforeAll(async () => {
    home = openSandbox()
    browser = await chromium.launch({ executablePath: CHROMIUM, env: home.env })
    context = await browser.newContext({
      offline: true,
      hasTouch: true,
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    page = await context.newPage()
    page.setDefaultTimeout(15_000)
    page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()))
    page.on('pageerror', ({ message }) => faults.push(message))
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
  })
  afterAll(async () => {
    await browser?.close()
    home.remove()
  })

  let visits = 0
  /** The test fails if the page asks for anything but itself, or logs an error, as its policy would for a blocked load. */
  return async (address: string, hash = '', width = 1360): Promise<Page> => {
    faults = []
    onTestFinished(() => expect(faults).toEqual([]))
    if (page.viewportSize()?.width !== width) await page.setViewportSize({ width, height: 800 })
    // With a new query the page is loaded anew.
    await page.goto(`${address}?${visits++}#${hash}`)
    return page
  }
}

/** The page redraws after the address changes, which is a moment after the click. */
export const soon = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 15_000, interval: 20 })

export const textsOf = (page: Page, selector: string) => soon(() => page.locator(selector).allTextContents())

export const resultsOf = (page: Page) => textsOf(page, '.results .name')

export const scrollOf = (page: Page, selector: string) => soon(() => page.$eval(selector, (pane) => pane.scrollTop))

export const scrollTo = (page: Page, selector: string, top: number) =>
  page.$eval(selector, (pane, top) => pane.scrollTo({ top }), top)

export const focusOf = (page: Page) =>
  soon(() => page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent))
