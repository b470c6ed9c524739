import { expect, type Page } from '@playwright/test'
import type { Run } from '@playuniare/core/dungeon'

/**
 * Shows a page a run that would take too long to reach, by editing the snapshots on their way to it. The server knows
 * nothing of the edit, so the page's commands are refused here and kept in `commands`.
 */
export async function stageRun(page: Page, path: string) {
  const commands: Record<string, unknown>[] = []
  let resend: ((edit: (run: Run) => void) => void) | undefined
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer()
    socket.onMessage((frame) => {
      const [, ackId, body = '[]'] = /^42(\d+)(.*)/.exec(String(frame)) ?? []
      const [type, fields] = JSON.parse(body)
      if (!fields?.commandId) return server.send(frame)
      commands.push({ type, ...fields })
      socket.send(`43${ackId}${JSON.stringify([{ ok: false, code: 'outdated', message: 'This run is staged' }])}`)
    })
    server.onMessage((frame) => {
      socket.send(frame)
      const [name, snapshot] = JSON.parse(/^42(\[.*)/.exec(String(frame))?.[1] ?? '[]')
      if (!snapshot?.view) return
      resend = (edit) => {
        const edited = structuredClone(snapshot)
        edit(edited.view)
        socket.send(`42${JSON.stringify([name, edited])}`)
      }
    })
  })
  await page.goto(path)
  await expect.poll(() => resend).toBeDefined()
  return { commands, show: (edit: (run: Run) => void) => resend!(edit) }
}

export const cardsNamed = (cardIds: string[], firstId = 100) =>
  cardIds.map((cardId, index) => ({ instanceId: firstId + index, cardId, isUpgraded: false }))

/** What is wrong with the things that match: each must be whole on screen, clear of the others, and hold its own text. */
export function findCrowding(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((elements) => {
    // Cards in a fan lean, so the boxes around them overlap a little though they do not.
    const slack = (element: Element) => (element.matches('[data-card]:has(.aspect-5\\/7)') ? 14 : 1)
    const label = (element: Element) => element.textContent.trim().slice(0, 30) || element.outerHTML.slice(0, 60)
    const shown = elements.filter((element) => !element.closest('[inert]'))
    return shown.flatMap((element, index) => {
      const box = element.getBoundingClientRect()
      const isOutside = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1
      const isCut = [element, ...element.querySelectorAll('[data-name]')].some(
        (text) => text.matches('[data-name]') && text.scrollHeight > text.clientHeight + 4,
      )
      const covered = shown.slice(index + 1).filter((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect()
        const across = Math.min(right, box.right) - Math.max(left, box.left)
        return Math.min(across, Math.min(bottom, box.bottom) - Math.max(top, box.top)) > slack(element)
      })
      return [
        ...(isOutside ? [`${label(element)} is off screen`] : []),
        ...(isCut ? [`${label(element)} is cut`] : []),
        ...covered.map((other) => `${label(element)} meets ${label(other)}`),
      ]
    })
  })
}
