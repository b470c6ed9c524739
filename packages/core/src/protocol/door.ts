import { z } from 'zod'
import { personSchema } from './person'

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
  blocked: z.array(personSchema),
  /** Shut for good, by the club's owner. */
  isClosed: z.boolean(),
})
export type Door = z.infer<typeof doorSchema>

export function openDoor(isListed = false): Door {
  return { isListed, isLocked: false, allowsSpectators: true, guestIds: [], blocked: [], isClosed: false }
}

export const doorRefusalSchema = z.enum(['room-closed', 'blocked', 'room-locked', 'no-spectators'])
export type DoorRefusal = z.infer<typeof doorRefusalSchema>

/**
 * What keeps a visitor out, if anything. `no-spectators` still lets them take a seat. Someone `belongs` who is seated or
 * the host, and only a closed room refuses them.
 */
export function knock(
  door: Door,
  { playerId = '', belongs }: { playerId?: string; belongs: boolean },
): DoorRefusal | null {
  if (door.isClosed) return 'room-closed'
  if (belongs) return null
  if (door.blocked.some((person) => person.playerId === playerId)) return 'blocked'
  if (door.isLocked && !door.guestIds.includes(playerId)) return 'room-locked'
  return door.allowsSpectators ? null : 'no-spectators'
}
