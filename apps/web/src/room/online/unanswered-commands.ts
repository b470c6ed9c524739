import type { RoomClient } from '@playuniare/client'
import type { Ref } from 'vue'
import { z } from 'zod'

export const unansweredSchema = z.array(
  z.object({
    code: z.string(),
    playerId: z.string(),
    statusSeq: z.int(),
    at: z.number(),
    commandId: z.string(),
    command: z.looseObject({ type: z.string() }),
  }),
)
type Unanswered = z.infer<typeof unansweredSchema>

/** An older command is not resent, since nobody would expect it any more. */
const RESEND_WITHIN_MS = 10 * 60_000

/**
 * Keeps an online client's unanswered commands in `kept`, and resends those that an earlier page left there, under
 * their first ids. It returns those that are too old to resend, and a function to call before closing the client.
 */
export function keepUnanswered(
  client: RoomClient,
  kept: Ref<Unanswered>,
  playerId: string,
): { dropped: Unanswered; stop(): void } {
  const room = client.state?.room
  const isOurs = (item: Unanswered[number]): boolean => item.code === room?.code && item.playerId === playerId
  const left = kept.value.filter(isOurs)
  const dropped = left.filter(
    ({ at, statusSeq }) => statusSeq !== room?.statusSeq || Date.now() - at > RESEND_WITHIN_MS,
  )
  kept.value = kept.value.filter((item) => !dropped.includes(item))
  // Another tab may be keeping commands in the same list.
  let ownIds = new Set<string>()

  const stop = client.on('change', () => {
    const { pending, state } = client
    if (!state || ownIds.size + pending.length === 0) return
    const { code, statusSeq } = state.room
    const pendingIds = new Set(pending.map(({ commandId }) => commandId))
    const staying = kept.value.filter(({ commandId }) => pendingIds.has(commandId) || !ownIds.has(commandId))
    const added = pending.filter(({ commandId }) => !staying.some((item) => item.commandId === commandId))
    kept.value = [
      ...staying,
      ...added.map(({ commandId, command }) => ({
        code,
        playerId,
        statusSeq,
        at: Date.now(),
        commandId,
        command: { ...command },
      })),
    ]
    ownIds = pendingIds
  })
  for (const item of left) if (!dropped.includes(item)) void client.send(item.command, item.commandId)
  return { dropped, stop }
}
