import { computed, type ComputedRef } from 'vue'
import { useRoomStore } from '@/stores/room'
import { upFace } from '../layout/places'
import type { Sprite } from '../layout/sprites'
import { useBoard } from '../state/use-board'

export interface KeyedSprite {
  sprite: Sprite
  elementKey: number
}

export interface ElementKeys {
  /** In the order of their keys, so that an element stays put in the page, and keeps its focus, however its card moves. */
  keyedSprites: ComputedRef<KeyedSprite[]>
  /** A replay has just been sought, so nothing should glide. */
  hasJumped: ComputedRef<boolean>
}

/** What makes an element fit to show another card, best first. */
const LIKENESSES: ((sprite: Sprite) => unknown)[] = [
  (sprite) => `${sprite.seat} ${sprite.zone} ${sprite.isBuried} ${!upFace(sprite)}`,
  (sprite) => !upFace(sprite),
  () => true,
]

/** Gives each card its element. After a jump nearly every id is new, so the elements that need least change are reused. */
export function useElementKeys(): ElementKeys {
  const store = useRoomStore()
  const { sprites } = useBoard()
  const position = computed<{ seq: number; hasJumped: boolean }>((last) => ({
    seq: store.seq,
    hasJumped: store.mode === 'replay' && Math.abs(store.seq - (last?.seq ?? store.seq)) > 1,
  }))
  const hasJumped = computed(() => position.value.hasJumped)
  let keyCount = 0

  const keyedSprites = computed<KeyedSprite[]>((last = []) => {
    const free = new Set(last)
    const keyed = new Map<Sprite, number>()
    for (const likenessOf of hasJumped.value ? LIKENESSES : [({ key }: Sprite) => key]) {
      const alike = new Map<unknown, KeyedSprite[]>()
      for (const old of free) alike.set(likenessOf(old.sprite), [...(alike.get(likenessOf(old.sprite)) ?? []), old])
      for (const sprite of sprites.value) {
        const old = keyed.has(sprite) ? undefined : alike.get(likenessOf(sprite))?.shift()
        if (old && free.delete(old)) keyed.set(sprite, old.elementKey)
      }
    }
    return sprites.value
      .map((sprite) => ({ sprite, elementKey: keyed.get(sprite) ?? keyCount++ }))
      .sort((left, right) => left.elementKey - right.elementKey)
  })
  return { keyedSprites, hasJumped }
}
