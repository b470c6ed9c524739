import { upFace } from '../layout/places'
import { hasBadges, type Sprite } from '../layout/sprites'

export interface KeyedSprite {
  sprite: Sprite
  elementKey: number
  /** Left over by a jump, and kept hidden for the next one. */
  isSpare: boolean
}

type Likeness = (sprite: Sprite) => unknown

const roleOf = (sprite: Sprite): string => `${sprite.seat} ${sprite.zone} ${sprite.isBuried} ${hasBadges(sprite)}`
const SAME_CARD: Likeness[] = [({ key }) => key]
/** What makes an element fit to show another card, best first. */
const LEAST_CHANGE: Likeness[] = [
  (sprite) => `${roleOf(sprite)} ${upFace(sprite)?.cardNumber}`,
  roleOf,
  hasBadges,
  () => true,
]

let keyCount = 0

/** Gives each card an element. After a jump nearly every id is new, and making elements is slow, so any will do. */
export function keySprites(sprites: Sprite[], last: KeyedSprite[], hasJumped: boolean): KeyedSprite[] {
  const keys = new Map<Sprite, number>()
  let free = hasJumped ? last : last.filter(({ isSpare }) => !isSpare)
  for (const likenessOf of hasJumped ? LEAST_CHANGE : SAME_CARD) {
    const alike = new Map<unknown, KeyedSprite[]>()
    for (const old of free) {
      const likeness = likenessOf(old.sprite)
      if (!alike.get(likeness)?.push(old)) alike.set(likeness, [old])
    }
    for (const sprite of sprites) {
      const old = keys.has(sprite) ? undefined : alike.get(likenessOf(sprite))?.shift()
      if (old) keys.set(sprite, old.elementKey)
    }
    free = [...alike.values()].flat()
  }
  return [
    ...sprites.map((sprite) => ({ sprite, elementKey: keys.get(sprite) ?? keyCount++, isSpare: false })),
    ...(hasJumped ? free.map((old) => ({ ...old, isSpare: true })) : []),
  ].sort((left, right) => left.elementKey - right.elementKey)
}
