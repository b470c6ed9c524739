import { onTestFinished } from 'vitest'
import { apiAt } from './api'
import type { BuiltCli } from './built-cli'
import { startNginx } from './nginx'
import type { Postgres } from './postgres'
import { play, startGame } from './running-game'
import type { ServerProcess } from './server-process'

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
  return {
    clients,
    roomCounts,
    /** Kills the busier node. Returns it, and how long it took until every player's next move was acknowledged. */
    async killOne() {
      const [first, second] = await roomCounts()
      const node = nodes[first! > second! ? 0 : 1]
      const killedAt = performance.now()
      await node.stop('SIGKILL')
      await Promise.all(clients.map((client) => play(client, { type: 'card-drawn' })))
      return { node, seconds: (performance.now() - killedAt) / 1000 }
    },
  }
}
