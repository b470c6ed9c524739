import { z } from 'zod'

/** The name of a player who was erased. A page shows it in the reader's language. */
export const FORMER_PLAYER_NAME = 'Former player'

/** Something an owner did that gave access to a player's hidden cards, and that the player is told of. */
export const ownerAccessSchema = z.object({
  kind: z.enum(['rescue-issued', 'rescue-used', 'backup-downloaded']),
  ownerName: z.string(),
  at: z.number(),
})
export type OwnerAccess = z.infer<typeof ownerAccessSchema>

/** `GET /api/club`. `isOwner` and `accesses` need a token. */
export const clubSchema = z.object({
  isMembersOnly: z.boolean(),
  hasOwnerPassword: z.boolean(),
  /** For the home page. Empty if there is none. */
  notice: z.string(),
  isOwner: z.boolean(),
  /** Those of the last 30 days, the latest first. */
  accesses: z.array(ownerAccessSchema),
})
export type Club = z.infer<typeof clubSchema>
