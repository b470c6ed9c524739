import type { Upgrade } from '../engine/game'
import type { IslandEvent } from './events'
import { emptyNotes, type Island, type IslandOptions } from './island'

const upgradeOptions = (options: IslandOptions): IslandOptions => ({ ...options, hasSilentBots: false })

/** Format 2 has "any card" in offers, muting, and notes, which begin where the older state left off. */
const toFormat2: Upgrade = {
  options: upgradeOptions,
  state: (island: Island): Island => ({
    ...island,
    options: upgradeOptions(island.options),
    players: island.players.map((player) => ({ ...player, muted: [], turnOfferCount: 0, notes: emptyNotes() })),
    offers: island.offers.map((offer) => ({ ...offer, anyCard: null })),
  }),
  event(event: IslandEvent): IslandEvent {
    if (event.type === 'island-laid') return { ...event, options: upgradeOptions(event.options) }
    return event.type === 'trade-offered' ? { ...event, offer: { ...event.offer, anyCard: null } } : event
  },
}

export const upgrades = [toFormat2]
