import type { AnyGame, Typed, Upgrade } from './game'
import { isRoomEvent, isStateCarrier } from './room-events'

function upgradesFrom({ id, format }: AnyGame, version: number): readonly Upgrade[] {
  if (version > format.version) throw new Error(`Format ${version} of ${id} is newer than this release reads`)
  return format.upgrades.slice(version - 1)
}

export function upgradeState(game: AnyGame, state: unknown, version: number): unknown {
  return upgradesFrom(game, version).reduce((older, upgrade) => upgrade.state(older), state)
}

export function upgradeEvents(game: AnyGame, events: Typed[], version: number): Typed[] {
  const upgrades = upgradesFrom(game, version)
  if (upgrades.length === 0) return events
  return events.map((event) => {
    if (isStateCarrier(event)) return { ...event, state: upgradeState(game, event.state, version) }
    return isRoomEvent(event) ? event : upgrades.reduce((older, upgrade) => upgrade.event(older), event)
  })
}
