import type { ServerProcess } from '../server-process'

/** The server's CPU time, in microseconds, for each of the things that `work` says it did. */
export async function cpuEach(server: ServerProcess, work: () => Promise<number>): Promise<number> {
  const before = await server.cpuMicroseconds()
  const count = await work()
  return ((await server.cpuMicroseconds()) - before) / count
}
