import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream'
import getPort from 'get-port'
import { LOOPBACK } from './server-process'

export interface CountingProxy {
  url: string
  /** From the server to its clients, WebSocket framing included. */
  bytesSent(): number
  close(): void
}

export async function startCountingProxy(serverPort: number): Promise<CountingProxy> {
  let byteCount = 0
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ port: serverPort, host: LOOPBACK, noDelay: true })
    server.on('data', (chunk) => (byteCount += chunk.length))
    pipeline(client, server, client, () => undefined)
  })
  const port = await getPort({ host: LOOPBACK })
  await once(proxy.listen(port, LOOPBACK), 'listening')
  return { url: `http://${LOOPBACK}:${port}`, bytesSent: () => byteCount, close: () => void proxy.close() }
}
