<script setup lang="ts">
// The table has some seventy cards, so they share one set of listeners.
import { onBeforeUpdate, onUpdated, ref, useTemplateRef } from 'vue'
import { useRoomStore } from '@/room/store'
import CardBack from '../../faces/CardBack.vue'
import CardFace from '../../faces/CardFace.vue'
import { knownFace } from '../layout/places'
import type { Sprite } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import TablePill from './TablePill.vue'
import { useCardLooks } from './use-card-looks'

const { draggedKeys, recentKeys } = defineProps<{
  draggedKeys: string[]
  recentKeys: string[]
}>()
defineEmits<{
  pressed: [sprite: Sprite, event: PointerEvent]
  clicked: [sprite: Sprite, event: MouseEvent]
  'double-clicked': [sprite: Sprite]
  'menu-requested': [sprite: Sprite, event: MouseEvent]
}>()

const store = useRoomStore()
const { spriteOf } = useBoard()
const { hoveredKey } = useSelection()
const { preview } = useOverlays()
const focusedKey = ref<string>()
const looks = useCardLooks(() => ({ draggedKeys, recentKeys, focusedKey: focusedKey.value }))

// Moving through a replay may take the focused card off the table. The focus then goes to another card.
const root = useTemplateRef('root')
let hadFocus = false
onBeforeUpdate(() => (hadFocus = root.value?.contains(document.activeElement) ?? false))
onUpdated(() => {
  if (hadFocus && store.mode === 'replay') root.value?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
})

function withSprite({ target }: Event, act: (sprite: Sprite) => void): void {
  const sprite = target instanceof Element && spriteOf(target.closest('[data-key]')?.getAttribute('data-key'))
  if (sprite) act(sprite)
}

function hover(sprite: Sprite, { pointerType, buttons }: PointerEvent): void {
  if (pointerType !== 'mouse' || buttons !== 0) return
  hoveredKey.value = sprite.key
  preview(knownFace(sprite.card))
}

function focus(sprite: Sprite): void {
  focusedKey.value = sprite.key
  preview(knownFace(sprite.card))
}
</script>

<template>
  <div
    ref="root"
    @pointerdown="withSprite($event, (sprite) => $emit('pressed', sprite, $event))"
    @pointerover="withSprite($event, (sprite) => hover(sprite, $event))"
    @pointerout="hoveredKey = undefined"
    @focusin="withSprite($event, focus)"
    @click="withSprite($event, (sprite) => $emit('clicked', sprite, $event))"
    @dblclick="withSprite($event, (sprite) => $emit('double-clicked', sprite))"
    @contextmenu="withSprite($event, (sprite) => $emit('menu-requested', sprite, $event))"
  >
    <button
      v-for="look in looks"
      :key="look.sprite.key"
      type="button"
      class="place"
      :data-key="look.sprite.key"
      :data-meaning="look.meaning"
      :data-card="look.face?.cardNumber ?? ''"
      :data-zone="look.sprite.zone"
      :data-seat="look.sprite.seat"
      :data-tapped="look.sprite.card?.isTapped || undefined"
      :data-dragged="look.isDragged || undefined"
      :aria-pressed="look.isPressed"
      :tabindex="look.isTabStop ? 0 : -1"
      :inert="look.sprite.isBuried"
      :style="look.placement"
    >
      <span class="spoken">{{ look.label }}</span>
      <span
        class="card"
        :class="look.classes"
        :style="{ rotate: look.sprite.angle ? `${look.sprite.angle}deg` : '' }"
        aria-hidden="true"
      >
        <CardFace v-if="look.face" :card="look.face" />
        <CardBack v-else />
        <TablePill v-if="look.corner" v-bind="look.corner" class="absolute top-1 left-1" />
      </span>
      <span v-if="look.badges.length > 0" class="badges" aria-hidden="true">
        <span v-for="(row, rowIndex) in look.badges" :key="rowIndex" class="flex items-center gap-1">
          <TablePill v-for="(pill, index) in row" :key="index" v-bind="pill" />
        </span>
      </span>
    </button>
  </div>
</template>

<style scoped src="./table-cards.css" />
