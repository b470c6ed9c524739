import { expect, onTestFinished } from 'vitest'
import { apiAt } from './api'
import type { BuiltCli } from './built-cli'
import { startNginx } from './nginx'
import type { Postgres } from './postgres'
import { caughtUp, play, startGame, zoneOf } from './running-game'
import type { ServerProcess } from './server-process'

const DEALT_CARDS = 7

async function roomCountOf({ url }: ServerProcess) {
  return Number(/^playuniare_rooms (\d+)$/m.exec((await apiAt(url).call('GET', '/metrics')).text)![1])
}

/** Games on two nodes behind nginx, over both transports. */
export async function startTwoNodes(cli: BuiltCli, postgres: Postgres, gameCount: number) {
  const settings = { PLAYUNIARE_DATABASE_URL: await postgres.createDatabase() }
  const nodes = await Promise.all([cli.serve(settings), cli.serve(settings)])
  const nginx = await startNginx({ serverPorts: nodes.map(({ port }) => port) })
  onTestFinished(nginx.stop)
  const games = await Promise.all(
    Array.from({ length: gameCount }, (_, index) =>
      startGame(apiAt(nginx.url), { transports: [index % 2 ? 'polling' : 'websocket'] }),
    ),
  )
  const clients = games.flatMap((game) => game.clients)
  const roomCounts = () => Promise.all(nodes.map(roomCountOf))
  const drawEverywhere = () => Promise.all(clients.map((client) => play(client, { type: 'card-drawn' })))

  /** Does that to the busier node. Returns it, and how long it took until every player was playing again. */
  async function strike(harm: (node: ServerProcess) => unknown, playOn: () => Promise<unknown>) {
    const [first, second] = await roomCounts()
    const node = nodes[first! > second! ? 0 : 1]
    const struckAt = performance.now()
    await harm(node)
    await playOn()
    return { node, seconds: (performance.now() - struckAt) / 1000 }
  }

  /** The second seat waits, with no command whose missing answer would warn it, until it has seen the first one's move. */
  const drawInTurn = () =>
    Promise.all(
      games.map(async ({ clients: [first, second] }) => {
        await play(first, { type: 'card-drawn' })
        await caughtUp(first, second)
        await play(second, { type: 'card-drawn' })
      }),
    )

  return {
    api: apiAt(nginx.url),
    roomCounts,
    drawEverywhere,
    killOne: () => strike((node) => node.stop('SIGKILL'), drawEverywhere),
    /** The node stays stopped until it is sent SIGCONT. */
    hangOne: () => strike((node) => node.child.kill('SIGSTOP'), drawInTurn),
    /** Everyone sees that each player has drawn that many cards, so none was lost or drawn twice. */
    async expectDraws(count: number) {
      for (const game of games) await caughtUp(...game.clients)
      for (const client of clients) {
        const handSizes = [0, 1].map((seat) => zoneOf(client, seat, 'hand').length)
        expect(handSizes).toEqual([DEALT_CARDS + count, DEALT_CARDS + count])
      }
    },
  }
}
