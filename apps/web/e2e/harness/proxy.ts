import { once } from 'node:events'
import { createServer, type IncomingMessage, request as send, type ServerResponse } from 'node:http'
import { type AddressInfo, connect, type Socket } from 'node:net'
import { text } from 'node:stream/consumers'
import { LAN_HOST } from './chromium'

const SCRIPT_PATH = '/added-by-proxy.js'

interface ProxyOptions {
  /** Runs first in every page. It is served as a file, since the content security policy allows no inline script. */
  script?: string
}

/**
 * A loopback proxy that serves one test server as `LAN_HOST`, and refuses every other host. It passes on a WebSocket
 * only through a tunnel, which a browser opens when this is its proxy. A handshake sent straight here gets no answer.
 */
export async function startProxy(serverUrl: string, { script }: ProxyOptions = {}) {
  const upstream = { host: '127.0.0.1', port: Number(new URL(serverUrl).port) }
  const sockets = new Set<Socket>()
  const isOurs = ({ headers }: IncomingMessage) => headers.host?.replace(/:\d+$/, '') === LAN_HOST

  async function relay(answer: IncomingMessage, response: ServerResponse) {
    if (!script || !answer.headers['content-type']?.startsWith('text/html'))
      return answer.pipe(response.writeHead(answer.statusCode!, answer.headers))
    const page = (await text(answer)).replace('<head>', `<head><script src="${SCRIPT_PATH}"></script>`)
    response.writeHead(answer.statusCode!, { ...answer.headers, 'content-length': Buffer.byteLength(page) }).end(page)
  }

  const proxy = createServer((request, response) => {
    if (!isOurs(request)) return response.writeHead(403).end()
    const { pathname, search } = new URL(request.url!, serverUrl)
    if (pathname === SCRIPT_PATH) return response.setHeader('Content-Type', 'text/javascript').end(script)
    const headers = { ...request.headers, 'accept-encoding': 'identity' }
    const forwarded = send({ ...upstream, method: request.method, path: pathname + search, headers })
    forwarded.on('response', (answer) => relay(answer, response)).on('error', () => response.destroy())
    request.pipe(forwarded)
  })
  proxy.on('connect', (request, browser: Socket) => {
    if (request.url !== `${LAN_HOST}:80`) return browser.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    const server = connect(upstream).on('error', () => browser.destroy())
    browser.on('close', () => server.destroy()).write('HTTP/1.1 200 OK\r\n\r\n')
    browser.pipe(server).pipe(browser)
  })
  proxy.on('upgrade', () => undefined)
  proxy.on('connection', (socket) => sockets.add(socket.on('error', () => undefined)))

  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  return {
    port: (proxy.address() as AddressInfo).port,
    stop() {
      proxy.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
