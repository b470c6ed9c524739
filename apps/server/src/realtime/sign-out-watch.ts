import type { Socket } from 'socket.io'
import type { Services } from '../http/services'
import type { Admission } from './admission'

const SOCKETS_A_QUERY = 500
const RETRY_DELAY_MS = 1000

/** Drops the sockets of a session that is signed out or banned, on whichever node that happens. */
export class SignOutWatch {
  readonly #services: Services
  readonly #admissions = new Map<Socket, Admission>()
  /** How many sign-outs this node had heard of when a socket began to be admitted. */
  readonly #countsAtArrival = new WeakMap<Socket, number>()
  #signOutCount = 0

  constructor(services: Services) {
    this.#services = services
    services.store.players.sessions.watchSignOuts((playerId) => this.#hear(playerId))
    services.store.watchNotices({
      onNotice: (notice) => void (notice.type === 'player-signed-out' && this.#hear(notice.playerId)),
      onGap: () => void this.#hear(),
    })
  }

  /** Call it before the socket's token is checked. */
  expect(socket: Socket): void {
    this.#countsAtArrival.set(socket, this.#signOutCount)
  }

  follow(socket: Socket, admission: Admission): void {
    this.#admissions.set(socket, admission)
    socket.on('disconnect', () => this.#admissions.delete(socket))
    // Its token may have been signed out since it was checked, as while its room was loading.
    if (this.#countsAtArrival.get(socket) !== this.#signOutCount) void this.#dropSignedOut([[socket, admission]])
  }

  /** With no player, anyone may have been signed out. */
  async #hear(playerId?: string): Promise<void> {
    this.#signOutCount++
    const suspects = [...this.#admissions].filter(([, { member }]) => !playerId || member.playerId === playerId)
    for (let start = 0; start < suspects.length; start += SOCKETS_A_QUERY) {
      await this.#dropSignedOut(suspects.slice(start, start + SOCKETS_A_QUERY))
    }
  }

  /** While the store cannot say, it keeps asking. */
  async #dropSignedOut(suspects: [Socket, Admission][]): Promise<void> {
    const { store, logger } = this.#services
    const connected = suspects.filter(([socket]) => socket.connected)
    if (connected.length === 0) return
    try {
      const liveIds = await store.players.sessions.findLive(connected.map(([, { sessionId }]) => sessionId))
      for (const [socket, { sessionId }] of connected) if (!liveIds.has(sessionId)) socket.disconnect(true)
    } catch (error) {
      logger.warn({ error }, 'Could not check which connections were signed out')
      setTimeout(() => void this.#dropSignedOut(connected), RETRY_DELAY_MS).unref()
    }
  }
}
