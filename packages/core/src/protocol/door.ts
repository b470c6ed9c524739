import { z } from 'zod'

/** What the host decides about who comes into a room. */
export const doorSettingsSchema = z.object({
  /** It shows on the home page, code and all. */
  isListed: z.boolean(),
  /** Nobody new comes in. */
  isLocked: z.boolean(),
  allowsSpectators: z.boolean(),
})

export const doorSchema = doorSettingsSchema.extend({
  /** Those who were watching when it was locked. They may come back, as after a reload. */
  guestIds: z.array(z.string()),
  blocked: z.array(z.object({ playerId: z.string(), name: z.string() })),
  /** Shut for good, by the club's owner. */
  isClosed: z.boolean(),
})
export type Door = z.infer<typeof doorSchema>

export function openDoor(isListed = false): Door {
  return { isListed, isLocked: false, allowsSpectators: true, guestIds: [], blocked: [], isClosed: false }
}
