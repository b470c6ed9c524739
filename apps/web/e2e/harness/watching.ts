import type { Page, Request } from '@playwright/test'

/**
 * For what goes away by itself, such as a toast, and so could come and go between two looks. From now until the page
 * is left, the returned function gives the text of all that has matched.
 */
export async function watchFor(page: Page, selector: string) {
  const seen = await page.evaluateHandle((watched) => {
    const texts = new Set<string>()
    new MutationObserver(() => {
      for (const element of document.querySelectorAll(watched)) texts.add(element.textContent)
    }).observe(document.body, { childList: true, attributes: true, subtree: true })
    return texts
  }, selector)
  return () => seen.evaluate((texts) => [...texts])
}

/** From now on, the returned function gives the scripts that the page has asked for, and whether each has come. */
export function watchScripts(page: Page) {
  const scripts = new Map<string, boolean>()
  const note = (hasCome: boolean) => (request: Request) => {
    if (request.resourceType() === 'script') scripts.set(request.url(), hasCome)
  }
  page.on('request', note(false)).on('requestfinished', note(true))
  return () => [...scripts].map(([url, hasCome]) => ({ url, hasCome }))
}
