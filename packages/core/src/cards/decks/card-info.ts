import { z } from 'zod'

export const cardKinds = ['character', 'event', 'site', 'action-point'] as const
export const cardColors = ['red', 'blue', 'green', 'yellow', 'purple'] as const
export const triggers = ['draw', 'get', 'active', 'raid', 'color', 'special', 'final'] as const
export type CardKind = (typeof cardKinds)[number]
export type CardColor = (typeof cardColors)[number]
export type Trigger = (typeof triggers)[number]

const translatedSchema = z.object({ en: z.string(), ko: z.string() })
/** Both are always filled: a text known in one language stands in for the other. */
export type Translated = z.infer<typeof translatedSchema>

/** What is printed on a card. A catalog may know as little as the name. */
export const cardInfoSchema = z.object({
  cardNumber: z.string(),
  name: translatedSchema,
  kind: z.enum(cardKinds).optional(),
  color: z.enum(cardColors).optional(),
  energyCost: z.int().optional(),
  apCost: z.int().optional(),
  generatedEnergy: z.int().optional(),
  bp: z.int().optional(),
  trigger: z.enum(triggers).optional(),
  /** The character that this one may be played on top of. */
  raid: translatedSchema.optional(),
  text: translatedSchema.optional(),
  traits: z.array(translatedSchema).optional(),
  rarity: z.string().optional(),
})
export type CardInfo = z.infer<typeof cardInfoSchema>
