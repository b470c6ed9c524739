import { z } from 'zod'
import type { DeepReadonly, LogViewer } from '../engine/game'
import { type Random, randomText } from '../engine/random'
import { deckEntrySchema } from './decks/deck'
import { copyMarks, marksSchema } from './marks'
import { canRead, EVERYONE, type Readers } from './readers'
import { isHiddenZone, type Zone, zoneSchema } from './zones'

export const instanceIdSchema = z.string().min(1).max(32)
export const readersSchema = z.int().min(0).max(EVERYONE)

export const positionSchema = z.object({ x: z.number().min(0).max(1), y: z.number().min(0).max(1) })
export type Position = z.infer<typeof positionSchema>
/** Most cards lie here, so they share it. */
const CENTER: Position = Object.freeze({ x: 0.5, y: 0.5 })

export const faceSchema = deckEntrySchema.pick({ cardNumber: true, imageFileName: true })
export type Face = z.infer<typeof faceSchema>

export const cardSchema = faceSchema.partial().extend({
  instanceId: instanceIdSchema,
  ownerId: z.string(),
  zone: zoneSchema,
  position: positionSchema,
  isFaceUp: z.boolean(),
  isTapped: z.boolean(),
  /** Its height in a stack on a line; 0 at the bottom, and for a card on its own. */
  stackOrder: z.int().min(0),
  readers: readersSchema,
  /** The top card of the stack that it lies in. */
  coveredBy: instanceIdSchema.optional(),
  marks: marksSchema.optional(),
})
export type Card = z.infer<typeof cardSchema>
export type ReadonlyCard = DeepReadonly<Card>

export function newInstanceId(random: Random): string {
  return randomText(random, 8)
}

/** A card lying plainly in a zone: face down, standing, alone and unmarked. */
export function plainCard(
  identity: Pick<Card, 'instanceId' | 'ownerId'>,
  face: Face | undefined,
  zone: Zone,
  readers: Readers,
): Card {
  const { instanceId, ownerId } = identity
  const position = CENTER
  if (!face) return { instanceId, ownerId, zone, position, isFaceUp: false, isTapped: false, stackOrder: 0, readers }
  // Spelled out, since an object built by spreading is slower to make and larger to keep.
  const { cardNumber, imageFileName } = face
  return {
    instanceId,
    ownerId,
    cardNumber,
    imageFileName,
    zone,
    position,
    isFaceUp: false,
    isTapped: false,
    stackOrder: 0,
    readers,
  }
}

export function faceOf({ cardNumber, imageFileName }: Readonly<Partial<Face>>): Face | undefined {
  return cardNumber === undefined || imageFileName === undefined ? undefined : { cardNumber, imageFileName }
}

function copyWithFace(card: ReadonlyCard, face: Face | undefined): Card {
  const copy = plainCard(card, face, card.zone, card.readers)
  const { x, y } = card.position
  if (x !== CENTER.x || y !== CENTER.y) copy.position = { x, y }
  copy.isFaceUp = card.isFaceUp
  copy.isTapped = card.isTapped
  copy.stackOrder = card.stackOrder
  if (card.coveredBy !== undefined) copy.coveredBy = card.coveredBy
  if (card.marks) copy.marks = copyMarks(card.marks)
  return copy
}

export function copyCard(card: ReadonlyCard): Card {
  return copyWithFace(card, faceOf(card))
}

/** The one way that a card reaches a viewer. */
export function viewCard(card: ReadonlyCard | null, viewer: LogViewer): Card | null {
  if (!card) return null
  if (canRead(card.readers, viewer)) return copyCard(card)
  return isHiddenZone(card.zone) ? null : copyWithFace(card, undefined)
}
