import { z } from 'zod'

export const ZONES = [
  'deck',
  'hand',
  'life',
  'frontLine',
  'energyLine',
  'actionPoints',
  'sideline',
  'removal',
  'reveal',
] as const
export const zoneSchema = z.enum(ZONES)
export type Zone = z.infer<typeof zoneSchema>

export const LINES = ['frontLine', 'energyLine'] as const
export type Line = (typeof LINES)[number]

/** In these zones a view has null for a card that its viewer may not read, so there is no id to follow it by. */
export function isHiddenZone(zone: Zone): boolean {
  return zone === 'deck' || zone === 'hand' || zone === 'life'
}

export function isLine(zone: Zone): zone is Line {
  return zone === 'frontLine' || zone === 'energyLine'
}

/** A card lands on top of a pile (index 0), and at the end of any other zone. */
export function isPile(zone: Zone): boolean {
  return zone === 'deck' || zone === 'life' || zone === 'sideline' || zone === 'removal'
}

export function byZone<Value>(make: (zone: Zone) => Value): Record<Zone, Value> {
  return {
    deck: make('deck'),
    hand: make('hand'),
    life: make('life'),
    frontLine: make('frontLine'),
    energyLine: make('energyLine'),
    actionPoints: make('actionPoints'),
    sideline: make('sideline'),
    removal: make('removal'),
    reveal: make('reveal'),
  }
}
