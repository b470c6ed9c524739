import {
  type CardName,
  type Face,
  faceOf,
  type ReadonlyCard,
  type ReadonlyTable,
  type Zone,
  ZONES,
} from '@playuniare/core/cards'

/** A card as the table shows it. One that the viewer may not read has a place and nothing else. */
export interface Place {
  key: string
  seat: number
  zone: Zone
  index: number
  card: ReadonlyCard | null
}

export function placesIn(table: ReadonlyTable, seat: number, zone: Zone): Place[] {
  const cards = table.seats[seat]?.zones[zone] ?? []
  return cards.map((card, index) => ({ key: card?.instanceId ?? `${seat}:${zone}:${index}`, seat, zone, index, card }))
}

export function everyPlace(table: ReadonlyTable): Place[] {
  return table.seats.flatMap((_, seat) => ZONES.flatMap((zone) => placesIn(table, seat, zone)))
}

export function nameOfPlace({ card, zone, index }: Place): CardName {
  return card ? { instanceId: card.instanceId } : { from: { zone, index } }
}

const faces = new Map<string, Face>()

/** The same object for the same face, so that drawing it is skipped when the table around it changes. */
export function knownFace(card: Readonly<Partial<Face>> | null | undefined): Face | undefined {
  const face = card ? faceOf(card) : undefined
  if (!face) return undefined
  const key = `${face.cardNumber} ${face.imageFileName}`
  if (!faces.has(key)) faces.set(key, face)
  return faces.get(key)
}

/** The face that points up. A player may know a face that lies down. */
export function upFace({ card, zone }: Place): Face | undefined {
  return zone === 'hand' || card?.isFaceUp ? knownFace(card) : undefined
}

export function byCardNumber(left: Place, right: Place): number {
  return (left.card?.cardNumber ?? '').localeCompare(right.card?.cardNumber ?? '')
}
