import { schema, type SchemaType, t } from '@colyseus/schema'

/** A face reaches only the clients whose view holds the card. */
export const Card = schema(
  {
    instanceId: t.string(),
    ownerId: t.string(),
    cardNumber: t.string().view(),
    imageFileName: t.string().view(),
    zone: t.string(),
    x: t.float32(),
    y: t.float32(),
    isFaceUp: t.boolean(),
    isTapped: t.boolean(),
    stackOrder: t.uint8(),
  },
  'Card',
)
export type Card = SchemaType<typeof Card>

/** Nobody may see a deck, so it stays outside the synchronised state. */
export const Side = schema(
  {
    table: t.map(Card),
    hand: t.array(Card).view(),
    handSize: t.uint8(),
    deckSize: t.uint8(),
    shuffleCount: t.uint32(),
  },
  'Side',
)
export type Side = SchemaType<typeof Side>

export const TableState = schema({ sides: t.map(Side) }, 'TableState')
export type TableState = SchemaType<typeof TableState>
