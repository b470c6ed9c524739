import { expect } from '@playwright/test'
import { createPlayer, createRoom, RoomClient, socketLink } from '@playuniare/client'
import type { AnyGame, Typed } from '@playuniare/core/engine'
import type { PlayerOptions } from '.'

/** A room whose seats are played with no browser, to bring a game quickly to where a test looks at it. */
export async function headlessRoom<View>(url: string, game: AnyGame, names: string[], options: object) {
  const players = await Promise.all(names.map((name) => createPlayer(url, name)))
  const code = await createRoom(url, players[0]!.token, game.id, options)
  const tabs: RoomClient[] = []
  for (const { token } of players) {
    tabs.push(new RoomClient(game, socketLink({ url, token, code, role: 'player' })))
    await tabs.at(-1)!.until()
  }

  const reach = (seq: number) => Promise.all(tabs.map((tab) => tab.until((state) => state.seq >= seq)))
  async function send<Command extends Typed>(seat: number, command: Command) {
    const ack = await tabs[seat]!.send(command)
    if (!ack.ok) expect(ack, command.type).toMatchObject({ ok: true })
    await reach(tabs[seat]!.state!.seq)
  }
  const viewOf = (seat: number) => tabs[seat]!.state!.view as View

  return {
    path: `/rooms/${code}`,
    tabs,
    send,
    viewOf,
    /** What makes a browser that seat's player. */
    playerOf: (seat: number): PlayerOptions => ({ name: names[seat], stored: { credentials: players[seat] } }),
    /** Waits for a move made in a browser to show in seat 0's view, and to reach every seat. */
    async until(isMet: (view: View) => boolean) {
      const { seq } = await tabs[0]!.until(() => isMet(viewOf(0)))
      await reach(seq)
    },
    async start() {
      for (const seat of tabs.keys()) await send(seat, { type: 'player-readied', isReady: true })
    },
    async playUntil(isDone: () => boolean, moveOf: (view: View, seat: number) => Typed | undefined) {
      while (!isDone()) {
        const seat = game.status(viewOf(0)).awaited[0]!
        await send(seat, moveOf(viewOf(seat), seat)!)
      }
    },
    close: () => tabs.forEach((tab) => tab.close()),
  }
}
