import { randomUUID } from 'node:crypto'
import { readRoomCode } from '@playuniare/core/protocol'
import type { Services } from '../http/services'
import type { SocketServer } from '../realtime/socket-server'
import type { Tables } from '../storage/tables'

const REPORT_INTERVAL_MS = 1000
/** A report lapses unless it is renewed, so that the rooms of a node that died leave the list. */
export const REPORT_LIFETIME_MS = 30_000
const RENEWAL_MS = 10_000

export interface Visitor {
  playerId: string
  name: string
}

type Report = Tables['attendance']

/**
 * Who is connected to each room. A node knows that of its own sockets, and reports it to the other nodes through the
 * database. It reports only listed rooms, so the others cost no write.
 */
export class Attendance {
  readonly #services: Services
  readonly #nodeId = randomUUID()
  /** By room code. A room that has emptied stays until that has been reported. */
  readonly #here = new Map<string, Set<Visitor>>()
  #reported = new Map<string, Report>()
  #isReporting = false
  readonly #timer = setInterval(() => void this.#reportOnce(), REPORT_INTERVAL_MS).unref()

  constructor(services: Services) {
    this.#services = services
  }

  follow(sockets: SocketServer): void {
    sockets.on('connection', (socket) => {
      const code = readRoomCode(String(socket.handshake.query.room))
      if (code === undefined) return
      const visitor = { playerId: socket.data.member.playerId, name: socket.data.member.name }
      const visitors = this.#here.get(code) ?? new Set()
      this.#here.set(code, visitors.add(visitor))
      socket.on('disconnect', () => visitors.delete(visitor))
    })
  }

  /** Looks up a listed room's visitors on all nodes, once for each connection. Undefined if it has had none of late. */
  async read(): Promise<(code: string) => Visitor[] | undefined> {
    const reports = await this.#services.store.database.sql
      .selectFrom('attendance')
      .selectAll()
      .where('expiresAt', '>', Date.now())
      .execute()
    const elsewhere = new Map<string, Visitor[]>()
    for (const { roomCode, nodeId, visitors } of reports) {
      // This node's own report may be a second old.
      const others: Visitor[] = nodeId === this.#nodeId ? [] : JSON.parse(visitors)
      elsewhere.set(roomCode, [...(elsewhere.get(roomCode) ?? []), ...others])
    }
    return (code) => {
      const [here, there] = [this.#here.get(code), elsewhere.get(code)]
      return (here ?? there) && [...(here ?? []), ...(there ?? [])]
    }
  }

  close(): void {
    clearInterval(this.#timer)
  }

  async #reportOnce(): Promise<void> {
    if (this.#isReporting || this.#here.size === 0) return
    this.#isReporting = true
    await this.#report(Date.now()).catch((error: unknown) => {
      this.#services.logger.debug({ error }, 'Attendance could not be reported, and will be tried again')
    })
    this.#isReporting = false
  }

  async #report(now: number): Promise<void> {
    const { database } = this.#services.store
    const listed = await database.sql
      .selectFrom('rooms')
      .select('code')
      .where((room) => room.and([room('isListed', '=', room.lit(1)), room('isLoaded', '=', 1)]))
      .execute()
    const emptied = [...this.#here].filter(([, visitors]) => visitors.size === 0)
    // A room that was reported is followed until it is empty, though it has since been unlisted or let go.
    const codes = new Set([...listed.map(({ code }) => code), ...this.#reported.keys()])
    const reports = [...codes].filter((code) => this.#here.has(code)).map((code) => this.#reportOf(code, now))
    const news = reports.filter((report) => report !== this.#reported.get(report.roomCode))
    if (news.length > 0) await this.#write(news, now)
    this.#reported = new Map(reports.map((report) => [report.roomCode, report]))
    for (const [code, visitors] of emptied) if (visitors.size === 0) this.#here.delete(code)
  }

  /** The last report, while it is true and far from lapsing; otherwise a new one. */
  #reportOf(roomCode: string, now: number): Report {
    const visitors = JSON.stringify([...(this.#here.get(roomCode) ?? [])])
    const last = this.#reported.get(roomCode)
    const expiresAt = now + REPORT_LIFETIME_MS
    if (last?.visitors === visitors && expiresAt - last.expiresAt < RENEWAL_MS) return last
    return { roomCode, nodeId: this.#nodeId, visitors, expiresAt }
  }

  async #write(reports: Report[], now: number): Promise<void> {
    await this.#services.store.database.commit(async (sql) => {
      await sql.deleteFrom('attendance').where('expiresAt', '<=', now).execute()
      for (const report of reports) {
        await sql
          .insertInto('attendance')
          .values(report)
          .onConflict((conflict) => conflict.columns(['roomCode', 'nodeId']).doUpdateSet(report))
          .execute()
      }
    })
  }
}
