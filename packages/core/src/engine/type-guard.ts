import type { Typed } from '../protocol/room'

interface Union<Member> {
  options: readonly { shape: { type: { value: string } } }[]
  parse(value: unknown): Member
}

/** Tells the members of a discriminated union from other messages by `type` alone. It checks no field. */
export function typeGuard<Member extends Typed>({ options }: Union<Member>): (message: Typed) => message is Member {
  const types = new Set(options.map(({ shape }) => shape.type.value))
  return (message): message is Member => types.has(message.type)
}
