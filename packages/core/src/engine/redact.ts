import type { Typed } from '../protocol/room'
import type { AnyGame, Viewer } from './game'
import { isRoomEvent, isStateCarrier } from './room-events'

/** The one exit for events: live updates, acks, history and replays all leave through here. */
export function redactEvents(game: AnyGame, events: readonly Typed[], viewer: Viewer): Typed[] {
  return events.map((event) => {
    if (isStateCarrier(event)) return { ...event, state: game.view(event.state, viewer) }
    return isRoomEvent(event) ? event : game.redact(event, viewer)
  })
}
