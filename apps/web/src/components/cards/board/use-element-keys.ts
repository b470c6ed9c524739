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

/** Gives each card its element. After a jump nearly every id is new, so elements that already show the right face are reused. */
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
    const identityOf = (sprite: Sprite): unknown => (hasJumped.value ? upFace(sprite) : sprite.key)
    const free = new Map<unknown, number[]>()
    for (const { sprite, elementKey } of last)
      free.set(identityOf(sprite), [...(free.get(identityOf(sprite)) ?? []), elementKey])
    const keyed = sprites.value.map((sprite) => ({
      sprite,
      elementKey: free.get(identityOf(sprite))?.shift() ?? keyCount++,
    }))
    return keyed.sort((left, right) => left.elementKey - right.elementKey)
  })
  return { keyedSprites, hasJumped }
}
