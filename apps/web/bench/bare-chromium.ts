import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { chromiumLaunchOptions, chromiumPath } from '../e2e/harness/chromium'

/**
 * A Chromium with one page, driven over its debugging pipe alone. Playwright watches the network, for which the page's
 * process keeps a copy of every response, and that would count as the page's memory.
 */
export async function launchBareChromium(profileFolder: string) {
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-pipe', `--user-data-dir=${profileFolder}`]
  const browser = spawn(chromiumPath!, [...chromiumLaunchOptions.args, ...flags], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  })
  const [, , , input, output] = browser.stdio
  /** Answers by their request's id, and events by name. */
  const messages = new EventEmitter()
  let unread = ''
  let lastId = 0
  output.setEncoding('utf8').on('data', (text) => {
    const parts = (unread + text).split('\0')
    unread = parts.pop()
    for (const message of parts.map((part) => JSON.parse(part)))
      messages.emit(String(message.id ?? message.method), message)
  })

  async function send(method: string, params = {}, sessionId?: string) {
    const id = ++lastId
    input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`)
    const [{ result, error }] = await once(messages, String(id))
    if (error || result.exceptionDetails) throw new Error(`${method}: ${JSON.stringify(error ?? result)}`)
    return result
  }

  const { targetId } = await send('Target.createTarget', { url: 'about:blank' })
  const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true })
  const sendToPage = (method: string, params = {}) => send(method, params, sessionId)

  async function evaluate(work, argument) {
    const expression = `(${work})(${JSON.stringify(argument)})`
    return (await sendToPage('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })).result.value
  }

  /** In bytes, by Chromium's own account of the page's process, which is the largest one that runs Blink. */
  async function readMemory() {
    const events = []
    messages.on('Tracing.dataCollected', ({ params }) => events.push(...params.value))
    const traceConfig = { includedCategories: ['disabled-by-default-memory-infra'], excludedCategories: ['*'] }
    await send('Tracing.start', { traceConfig: { ...traceConfig, memoryDumpConfig: { triggers: [] } } })
    await send('Tracing.requestMemoryDump', { levelOfDetail: 'detailed' })
    await Promise.all([once(messages, 'Tracing.tracingComplete'), send('Tracing.end')])
    messages.removeAllListeners('Tracing.dataCollected')
    const processes = events.flatMap(({ pid, args }) => {
      const allocators = args?.dumps?.allocators
      if (!allocators?.blink_gc) return []
      const totals = events.find((event) => event.pid === pid && event.args?.dumps?.process_totals).args.dumps
      return {
        own: parseInt(totals.process_totals.private_footprint_bytes, 16),
        discardable: parseInt(allocators.discardable?.attrs?.size?.value ?? '0', 16),
      }
    })
    return processes.sort((one, other) => other.own - one.own)[0]
  }

  return { send: sendToPage, evaluate, readMemory, close: () => Promise.all([once(browser, 'exit'), browser.kill()]) }
}
