import { z } from 'zod'
import { typeGuard } from '../engine/type-guard'
import type { Seat } from '../protocol/room'
import { instanceIdSchema, positionSchema } from './card'
import { findOpenCard, indexSchema, type ReadonlyTable, tableSeatSchema } from './table'
import { zoneSchema } from './zones'

const instanceId = instanceIdSchema.optional()

export const signalSchema = z.discriminatedUnion('type', [
  /** At a card, at a life card's place, or at a whole zone. */
  z.object({
    type: z.literal('pointed'),
    seat: tableSeatSchema,
    zone: zoneSchema,
    instanceId,
    index: indexSchema.optional(),
  }),
  /** Screens differ, so a drag is told by the zone that it is over. */
  z.object({
    type: z.literal('dragged'),
    instanceId,
    over: z.object({ seat: tableSeatSchema, zone: zoneSchema, position: positionSchema }),
  }),
  z.object({ type: z.literal('drag-ended') }),
])
export type TableSignal = z.infer<typeof signalSchema>

export const isTableSignal = typeGuard(signalSchema)

/** Keeps only ids that everyone already knows, and no place within a hand. */
export function relaySignal({ seats }: ReadonlyTable, signal: TableSignal, sender: Seat): TableSignal {
  if (signal.type === 'drag-ended') return signal
  const side = seats[signal.type === 'pointed' ? signal.seat : sender]
  const card = side && signal.instanceId !== undefined ? findOpenCard(side, signal.instanceId) : undefined
  const named = card && { instanceId: card.instanceId }
  if (signal.type === 'pointed') {
    const { type, seat, zone, index } = signal
    return { type, seat, zone, ...named, ...(zone === 'life' && { index }) }
  }
  const { seat, zone, position } = signal.over
  return {
    type: signal.type,
    ...named,
    over: { seat, zone, position: zone === 'hand' ? { x: 0.5, y: 0.5 } : position },
  }
}
