import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

/** One TCP connection through the relay. */
export class Line {
  readonly port: number
  readonly #client: Socket
  readonly #server: Socket

  constructor(client: Socket, port: number, firstBytes: Buffer) {
    this.port = port
    this.#client = client
    this.#server = connect({ port, host: '127.0.0.1', noDelay: true })
    this.#server.on('error', () => client.destroy()).write(firstBytes)
    client.on('close', () => this.#server.destroy())
    this.resume()
  }

  cut() {
    this.#client.destroy()
  }

  /** Holds back what the server says, and by default what the client says too. */
  stall(direction: 'both' | 'to-client' = 'both') {
    this.#server.unpipe()
    if (direction === 'both') this.#client.unpipe()
  }

  resume() {
    this.stall()
    this.#client.pipe(this.#server).pipe(this.#client)
  }
}

/** A network between clients and servers on loopback, which a test can break. `route` gets a connection's first bytes. */
export async function startRelay(route: (firstBytes: string) => number) {
  const lines = new Set<Line>()
  const server = createServer({ noDelay: true }, (client) => {
    client.on('error', () => undefined)
    client.once('data', (firstBytes) => {
      const line = new Line(client, route(firstBytes.toString('latin1')), firstBytes)
      lines.add(line)
      client.on('close', () => lines.delete(line))
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const line of lines) line.cut()
  })
  const { port } = server.address() as AddressInfo
  return { port, url: `http://127.0.0.1:${port}`, lines: () => [...lines] }
}
export type Relay = Awaited<ReturnType<typeof startRelay>>
