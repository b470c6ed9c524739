import { computed, type ComputedRef } from 'vue'
import { useRoomStore } from '@/stores/room'
import { useBoard } from '../state/use-board'
import { type KeyedSprite, keySprites } from './key-sprites'

export interface ElementKeys {
  /** In the order of their keys, so that an element stays put in the page, and keeps its focus, however its card moves. */
  keyedSprites: ComputedRef<KeyedSprite[]>
  /** A replay has just been sought, so nothing should glide. */
  hasJumped: ComputedRef<boolean>
}

export function useElementKeys(): ElementKeys {
  const store = useRoomStore()
  const { sprites } = useBoard()
  const position = computed<{ seq: number; hasJumped: boolean }>((last) => ({
    seq: store.seq,
    hasJumped: store.mode === 'replay' && Math.abs(store.seq - (last?.seq ?? store.seq)) > 1,
  }))
  const hasJumped = computed(() => position.value.hasJumped)
  const keyedSprites = computed<KeyedSprite[]>((last = []) => keySprites(sprites.value, last, hasJumped.value))
  return { keyedSprites, hasJumped }
}
