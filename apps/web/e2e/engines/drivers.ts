import { spawn } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Capabilities, WebDriver } from 'selenium-webdriver'
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js'
import { endProcess, freePort, hasEnded, waitUntil } from '../../../server/src/testing/programs'

/** How to start each engine's WebDriver server, and what to ask it for. */
export const ENGINES = {
  WebKit: {
    command: [
      'xvfb-run',
      '--auto-servernum',
      '--server-args=-screen 0 1440x1000x24',
      'dbus-run-session',
      '--',
      'WebKitWebDriver',
    ],
    capabilities: {},
  },
  Firefox: {
    command: ['geckodriver', '--host=127.0.0.1', '--websocket-port=0'],
    capabilities: {
      'moz:firefoxOptions': {
        args: ['-headless'],
        prefs: { 'intl.accept_languages': 'en', 'dom.security.https_first': false },
      },
    },
  },
}

export type Engine = (typeof ENGINES)[keyof typeof ENGINES]

/** Starts a browser with nothing stored, whose every request goes to the proxy. */
export async function startBrowser({ command: [program, ...options], capabilities }: Engine, proxyPort: number) {
  const port = await freePort()
  const home = mkdtempSync(join(tmpdir(), 'playuniare-engine-'))
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' }
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn(program!, [...options, `--port=${port}`], {
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let output = ''
  child.on('error', (error) => (output += error.message)).stderr.on('data', (data) => (output += data))

  const endGroup = () => hasEnded(child) || process.kill(-child.pid!, 'SIGTERM')
  // A test that runs out of time may never get to stop its browser.
  process.on('exit', endGroup)

  async function stopDriver() {
    endGroup()
    await endProcess(child, 'SIGTERM')
    rmSync(home, { recursive: true, force: true, maxRetries: 10 })
  }

  try {
    const url = `http://127.0.0.1:${port}`
    const describeFailure = () => `${program} did not start. docs/development.md says how to get it. ${output}`
    await waitUntil(() => {
      if (hasEnded(child)) throw new Error(describeFailure())
      return fetch(`${url}/status`).catch(() => false)
    }, describeFailure)
    const address = `127.0.0.1:${proxyPort}`
    const proxy = { proxyType: 'manual', httpProxy: address, sslProxy: address }
    const driver = WebDriver.createSession(
      new Executor(new HttpClient(url)),
      new Capabilities({ ...capabilities, proxy }),
    )
    await driver.manage().window().setRect({ width: 1440, height: 960 })
    return { driver, stop: () => driver.quit().finally(stopDriver) }
  } catch (error) {
    await stopDriver()
    throw error
  }
}
