<script setup lang="ts">
import type { Zone } from '@playuniare/core/cards'
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import { seatColor } from '@/components/ui/seat-color'
import { memoize } from '@/composables/memoize'
import { useCardsText } from '@/locales/cards'
import { locale } from '@/locales/i18n'
import CardFace from '../CardFace.vue'
import { useDrag } from '../gestures/use-drag'
import { usePress } from '../gestures/use-press'
import { useTaps } from '../gestures/use-taps'
import { knownFace } from '../layout/places'
import type { Area, Sprite } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import AttackArrow from './AttackArrow.vue'
import DropHint from './DropHint.vue'
import OthersPointer from './OthersPointer.vue'
import QuickButtons from './QuickButtons.vue'
import TableCard, { type CardEmphasis } from './TableCard.vue'
import { useElementKeys } from './use-element-keys'
import { useFlights } from './use-flights'
import { useReactions } from './use-reactions'
import ZoneArea from './ZoneArea.vue'

defineProps<{ hasPreview: boolean }>()

const { t } = useCardsText()
const { table, nearSeat, seatName } = useTable()
const { element, isMeasured, geometry, areas, sprites, spriteOf, toViewport } = useBoard()
const { aim, hoveredKey, selected, isSelected, clear } = useSelection()
const { preview } = useOverlays()
const { recentKeys, spotlight: justShown } = useReactions()
// A revealed card stays large while it is selected, since its text says where it goes.
const spotlight = computed(() =>
  selected.value[0]?.zone === 'reveal' ? knownFace(selected.value[0].card) : justShown.value,
)
const drag = useDrag()
const { draggedKeys } = drag
const taps = useTaps()
const press = usePress<Sprite | Area>({
  ...drag,
  hold: taps.hold,
  dragStart: (subject, event) => 'key' in subject && drag.dragStart(subject, event),
})
const { keyedSprites, hasJumped } = useElementKeys()
useFlights(hasJumped)

const root = useTemplateRef('root')
watchEffect(() => (element.value = root.value ?? undefined))

// The arrow keys move between cards, so the whole table is one stop for Tab.
const focusedKey = ref<string>()
const isHeld = ({ seat, zone }: Sprite): boolean => seat === nearSeat.value && zone === 'hand'
const tabStop = computed(() => {
  const candidates = [spriteOf(focusedKey.value), sprites.value.find(isHeld), ...sprites.value]
  return candidates.find((sprite) => sprite && !sprite.isBuried)?.key
})

// Wording a message is slow, and a table has some seventy cards in eighteen zones.
const zoneNameOf = memoize(
  (name: string, zone: Zone) => t('card.where', { name, zone: t(`zones.${zone}`) }),
  (name, zone) => `${locale.value} ${zone} ${name}`,
)

function emphasisOf(sprite: Sprite): CardEmphasis | undefined {
  if (isSelected(sprite.key)) return 'selected'
  if (aim.value) return aim.value.canHit(sprite) ? 'target' : 'dimmed'
  if (sprite.zone === 'life' && table.value.seats[sprite.seat]?.markedLife.includes(sprite.index)) return 'marked'
  if (recentKeys.value.includes(sprite.key)) return 'recent'
  return sprite.zone === 'actionPoints' && sprite.card?.isTapped ? 'dimmed' : undefined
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

function click(sprite: Sprite, event: MouseEvent): void {
  const isByKey = event.detail === 0
  taps.tapCard(sprite, {
    isTouch: !isByKey && press.wasTouch(),
    shouldAdd: isByKey || event.shiftKey || event.ctrlKey || event.metaKey,
  })
}

// Android raises this on a long press too, which here means "enlarge".
function showMenu(subject: Sprite | Area, event: MouseEvent): void {
  if (!press.wasTouch()) taps.openMenu(subject, event.x === 0 && 'key' in subject ? toViewport(subject) : event)
}
</script>

<template>
  <section
    ref="root"
    :aria-label="t('table')"
    class="relative isolate touch-none overflow-clip bg-radial from-felt-light via-felt via-55% to-felt-dark select-none [-webkit-touch-callout:none]"
    :style="{ '--card-width': `${geometry.cardWidth}px` }"
    @contextmenu.prevent
    @click.self="clear"
  >
    <template v-if="isMeasured">
      <ZoneArea
        v-for="area in areas"
        :key="`${area.seat} ${area.zone}`"
        :area="area"
        :is-inviting="draggedKeys.length > 0 && !area.isFar"
        @press="press.begin"
        @click="taps.tapArea"
        @menu="showMenu"
      />
      <TableCard
        v-for="{ sprite, elementKey, isSpare } in keyedSprites"
        :key="elementKey"
        :sprite="sprite"
        :width="geometry.cardWidth"
        :zone-name="zoneNameOf(seatName(sprite.seat), sprite.zone)"
        :is-dragged="draggedKeys.includes(sprite.key) || draggedKeys.includes(sprite.card?.coveredBy ?? '')"
        :emphasis="emphasisOf(sprite)"
        :is-tab-stop="sprite.key === tabStop"
        :should-glide="!hasJumped"
        :is-spare="isSpare"
        :is-held="isHeld(sprite)"
        @press="press.begin"
        @enter="hover"
        @leave="hoveredKey = undefined"
        @focus="focus"
        @click="click"
        @double-click="taps.doubleClickCard"
        @menu="showMenu"
      />
      <AttackArrow :style="{ '--seat': seatColor(table.attack?.seat ?? 0) }" />
      <QuickButtons v-if="!aim" />
      <OthersPointer />
      <DropHint v-if="draggedKeys.length > 0" :drag="drag" />
      <div
        v-if="spotlight && !hasPreview && !geometry.spare"
        class="pointer-events-none absolute top-[4%] left-1/2 z-290 w-[min(44%,30dvh)] -translate-x-1/2 animate-pop-in shadow-lifted"
        aria-hidden="true"
      >
        <CardFace :card="spotlight" is-detailed />
      </div>
      <slot />
    </template>
  </section>
</template>
