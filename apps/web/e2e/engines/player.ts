import { expect } from '@playwright/test'
import { By, type WebDriver, type WebElement } from 'selenium-webdriver'
import { LAN_HOST } from '../harness/chromium'

type Target = string | By
type Point = { x: number; y: number }

/** Runs in a page before the app. WebDriver does not report errors, so this keeps them, across reloads too. */
export function keepPageErrors() {
  const keep = (error: unknown) => (sessionStorage.pageErrors = `${sessionStorage.pageErrors ?? ''}${error}\n`)
  addEventListener('error', ({ message }) => keep(message))
  addEventListener('unhandledrejection', ({ reason }) => keep(reason))
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => keep(`Blocked by ${violatedDirective}`))
  console.error = (...parts) => keep(parts.join(' '))
}

/** Runs in the page: a point at which the pointer would hit the element, once it is at rest. */
function findPoint(element: Element) {
  const isMoving = (animation: Animation) => animation.effect?.getTiming().iterations !== Infinity
  if (element.getAnimations({ subtree: true }).some(isMoving)) return null
  const { x, y, width, height } = element.getBoundingClientRect()
  const points = [0.5, 0.3, 0.15].map((share) => ({ x: Math.round(x + width * share), y: Math.round(y + height / 2) }))
  return points.find((point) => element.contains(document.elementFromPoint(point.x, point.y))) ?? null
}

export const buttonNamed = (name: string) => By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`)

/** One person at a browser. A target is a CSS selector or a `By`, and every step waits until it can be done. */
export function playerAt(driver: WebDriver) {
  const findAll = (target: Target) => driver.findElements(typeof target === 'string' ? By.css(target) : target)

  /** Tries the step on the first match until it stops throwing. */
  async function withElement<Result>(target: Target, step: (element: WebElement) => Promise<Result>) {
    let result: Result
    await expect(async () => {
      const [element] = await findAll(target)
      if (!element) throw new Error(`Nothing matches ${target}`)
      result = await step(element)
    }).toPass({ intervals: [50, 100], timeout: 30_000 })
    return result!
  }

  const pointOn = (target: Target) =>
    withElement(target, async (element) => {
      const point = await driver.executeScript<Point | null>(findPoint, element)
      if (!point) throw new Error(`${target} is moving or covered`)
      return point
    })

  return {
    open: (path: string) => driver.get(`http://${LAN_HOST}${path}`),
    reload: () => driver.navigate().refresh(),
    run: <Result>(script: () => Result) => driver.executeScript<Result>(script),
    textOf: (target: Target) => withElement(target, (element) => element.getProperty('textContent')),
    count: async (target: Target) => (await findAll(target)).length,
    /** That attribute of every match. */
    read: (selector: string, attribute: string) =>
      driver.executeScript<string[]>(
        (all, name) => [...document.querySelectorAll(all)].map((element) => element.getAttribute(name)),
        selector,
        attribute,
      ),
    async click(target: Target) {
      await withElement(target, async (element) => {
        if (!(await element.isEnabled())) throw new Error(`${target} is disabled`)
        await driver.executeScript((shown) => shown.scrollIntoView({ block: 'center' }), element)
      })
      await driver
        .actions()
        .move({ ...(await pointOn(target)), duration: 0 })
        .click()
        .perform()
    },
    press: (key: string) => driver.actions().sendKeys(key).perform(),
    async drag(from: Target, to: Target) {
      const [start, end] = [await pointOn(from), await pointOn(to)]
      const middle = { x: Math.round((start.x + end.x) / 2), y: Math.round((start.y + end.y) / 2) }
      await driver
        .actions()
        .move({ ...start, duration: 0 })
        .press()
        .move(middle)
        .move(end)
        .release()
        .perform()
    },
    async errors() {
      const kept = await driver.executeScript<string | null>(() => sessionStorage.getItem('pageErrors'))
      return kept?.trim().split('\n') ?? []
    },
  }
}

export type Player = ReturnType<typeof playerAt>
