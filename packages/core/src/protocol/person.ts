import { z } from 'zod'

export const personSchema = z.object({ playerId: z.string(), name: z.string() })
export type Person = z.infer<typeof personSchema>

const TAG_LENGTH = 3

/** Names that differ only in case, width or what cannot be seen look alike. */
function lookOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase()
}

/** A person's name, with the start of their id if one of the others goes by it too: "Mina #7fK". */
export function distinctName({ playerId, name }: Person, others: readonly (Person | null)[]): string {
  const isShared = others.some((other) => other && other.playerId !== playerId && lookOf(other.name) === lookOf(name))
  return isShared ? `${name} #${playerId.slice(0, TAG_LENGTH)}` : name
}
