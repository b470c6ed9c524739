import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { onTestFinished } from 'vitest'
import { endProcess } from '../programs'
import { run } from './deployment'

/** Where nginx.conf looks for Docker's name server. */
const NAME_SERVER = '127.0.0.11'
/** Of the kind that Docker hands out. It exists only inside the namespace. */
const ADDRESS = '172.18.0.2'

/** Stands in for Compose's network: a namespace with no way out, in which these names are known. */
export async function startPrivateNetwork(hostNames: string[]) {
  const name = `playuniare-${randomUUID().slice(0, 8)}`
  await run(['ip', 'netns', 'add', name])
  onTestFinished(async () => void (await run(['ip', 'netns', 'delete', name])))
  await run(['ip', '-netns', name, 'link', 'set', 'lo', 'up'])
  await run(['ip', '-netns', name, 'address', 'add', ADDRESS, 'dev', 'lo'])
  const namespace = `--net=/run/netns/${name}`
  const nameServer = spawn('nsenter', [
    namespace,
    ...['dnsmasq', '--no-daemon', '--conf-file=/dev/null', '--no-resolv', '--no-hosts', '--bind-interfaces'],
    `--listen-address=${NAME_SERVER}`,
    `--host-record=${hostNames.join()},${ADDRESS}`,
  ])
  onTestFinished(() => endProcess(nameServer, 'SIGTERM'))

  return {
    /** Goes before a command that is to run inside. */
    enter: ['nsenter', namespace],
    /** Passes the connections to a port of this machine's loopback on to a port inside. */
    async publish(port: number, innerPort: number) {
      const server = createServer({ pauseOnConnect: true }, (socket) => {
        const words = [namespace, 'socat', 'STDIO', `TCP:${ADDRESS}:${innerPort}`]
        spawn('nsenter', words, { stdio: [socket, socket, 'ignore'] })
        socket.destroy()
      })
      await once(server.listen(port, '127.0.0.1'), 'listening')
      onTestFinished(() => void server.close())
    },
  }
}
