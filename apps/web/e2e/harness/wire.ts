import { expect, type Page } from '@playwright/test'

/** Runs in a page before the app, and notes each command as it leaves, and each answer. */
function tapSocket() {
  const wire = (window.wire = { sent: [], unanswered: new Set() })
  const { send } = WebSocket.prototype
  WebSocket.prototype.send = function (frame) {
    const [, id, type] = /^42(\d+)\["([\w-]+)"/.exec(frame) ?? []
    if (id) wire.unanswered.add(id)
    if (id && !['snapshot-requested', 'history-requested'].includes(type)) wire.sent.push(type)
    this.onAnswer ??= ({ data }) => wire.unanswered.delete(/^43(\d+)/.exec(data)?.[1])
    this.addEventListener('message', this.onAnswer)
    send.call(this, frame)
  }
}

/** Call it before the page loads. The returned function waits for every answer, and takes the commands sent so far. */
export async function watchCommands(page: Page) {
  await page.addInitScript(tapSocket)
  return async () => {
    await expect.poll(() => page.evaluate(() => window.wire.unanswered.size), { intervals: [20] }).toBe(0)
    return page.evaluate((): string[] => window.wire.sent.splice(0))
  }
}
