import { z } from 'zod'
import type { DeepReadonly } from '../engine/game'
import { lineSchema } from '../protocol/text'

export const BP_STEP = 500
export const MAX_BP_CHANGE = 99_500
export const MAX_COUNTERS = 99
export const MAX_NOTE_LENGTH = 40
export const MAX_GRANTS = 12

/** How long a change lasts: to the end of this turn, to the start of its owner's next, or while the card stays. */
export const DURATIONS = ['thisTurn', 'untilNextTurn', 'lasting'] as const
export type Duration = (typeof DURATIONS)[number]

export const BP_MARKS = { thisTurn: 'bpThisTurn', untilNextTurn: 'bpUntilNextTurn', lasting: 'bpLasting' } as const

/** What an effect can give a card besides BP. `energy` is one more energy generated. */
export const KEYWORDS = ['impact', 'damage', 'snipe', 'step', 'doubleAttack', 'doubleBlock', 'energy'] as const
export type Keyword = (typeof KEYWORDS)[number]

const grantSchema = z.object({ keyword: z.enum(KEYWORDS), until: z.enum(DURATIONS) })
export type KeywordGrant = z.infer<typeof grantSchema>

export const bpChangeSchema = z.int().min(-MAX_BP_CHANGE).max(MAX_BP_CHANGE).multipleOf(BP_STEP)

/** What players write on a card on the field. All of it is public. */
export const marksSchema = z.object({
  bpThisTurn: bpChangeSchema,
  bpUntilNextTurn: bpChangeSchema,
  bpLasting: bpChangeSchema,
  /** A keyword that is given twice, as Impact can be, is listed twice. */
  grants: z.array(grantSchema).max(MAX_GRANTS),
  counters: z.int().min(0).max(MAX_COUNTERS),
  note: lineSchema(MAX_NOTE_LENGTH, 0),
  /** The card skips its next standing. */
  staysResting: z.boolean(),
  /** Its effect has been used this turn. */
  isUsed: z.boolean(),
})
export type Marks = z.infer<typeof marksSchema>
export type ReadonlyMarks = DeepReadonly<Marks>

export const NO_MARKS: Readonly<Marks> = {
  bpThisTurn: 0,
  bpUntilNextTurn: 0,
  bpLasting: 0,
  grants: [],
  counters: 0,
  note: '',
  staysResting: false,
  isUsed: false,
}

export function copyMarks(marks: ReadonlyMarks): Marks {
  return { ...marks, grants: marks.grants.map((grant) => ({ ...grant })) }
}

export function bpChangeOf({ marks = NO_MARKS }: { readonly marks?: ReadonlyMarks }): number {
  return marks.bpThisTurn + marks.bpUntilNextTurn + marks.bpLasting
}

/** The marks that change when a duration runs out. */
export function lapsedMarks(marks: ReadonlyMarks, duration: Duration): Partial<Marks> {
  const grants = marks.grants.filter(({ until }) => until !== duration)
  return {
    ...(marks[BP_MARKS[duration]] !== 0 && { [BP_MARKS[duration]]: 0 }),
    ...(grants.length < marks.grants.length && { grants: grants.map((grant) => ({ ...grant })) }),
    ...(duration === 'thisTurn' && marks.isUsed && { isUsed: false }),
  }
}
