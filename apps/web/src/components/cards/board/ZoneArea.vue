<script setup lang="ts">
import { CircleOff, Coins, Eye, Hand, Heart, Layers, Skull, Swords, Zap } from '@lucide/vue'
import { isLine } from '@playuniare/core/cards'
import { computed } from 'vue'
import { useCardsText } from '@/locales/cards'
import { rectStyle } from '../layout/rect'
import type { Area } from '../layout/sprites'
import { useTable } from '../state/use-table'

const { area } = defineProps<{ area: Area; isInviting: boolean }>()
defineEmits<{
  press: [area: Area, event: PointerEvent]
  click: [area: Area, event: MouseEvent]
  menu: [area: Area, event: MouseEvent]
}>()
const { t, lookUp } = useCardsText()
const { table } = useTable()

const ICONS = {
  frontLine: Swords,
  energyLine: Zap,
  deck: Layers,
  hand: Hand,
  life: Heart,
  actionPoints: Coins,
  sideline: Skull,
  removal: CircleOff,
  reveal: Eye,
}
const side = computed(() => table.value.seats[area.seat])
const cards = computed(() => side.value?.zones[area.zone] ?? [])
const zone = computed(() => area.zone)
const name = computed(() => t(`zones.${zone.value}`))
const hint = computed(() => lookUp(`zoneHints.${zone.value}`))
const isRoomy = computed(() => area.rect.width > 96)
const tally = computed(() => {
  const { length } = cards.value
  return area.zone === 'actionPoints' ? `${cards.value.filter((card) => !card?.isTapped).length}/${length}` : length
})
const isLookedAt = computed(() => side.value?.look && area.zone === (side.value.look.kind === 'life' ? 'life' : 'deck'))
const isHeld = computed(() => area.zone === 'hand' && !area.isFar)
const isEmpty = computed(() => cards.value.length === 0 && !isHeld.value)
</script>

<template>
  <div
    :data-area="area.zone"
    :data-seat="area.seat"
    :data-count="cards.length"
    :title="hint"
    class="absolute rounded-xl"
    :class="[
      !isHeld && (isLine(area.zone) ? 'border border-white/12 bg-white/5' : 'cursor-pointer bg-black/18'),
      isInviting && 'outline outline-accent/50 outline-dashed',
    ]"
    :style="rectStyle(area.rect)"
    @pointerdown="$emit('press', area, $event)"
    @click="$emit('click', area, $event)"
    @contextmenu="$emit('menu', area, $event)"
  >
    <template v-if="isLine(area.zone)">
      <div class="flex h-full py-2">
        <div
          v-for="slot in area.slotCount"
          :key="slot"
          class="grid flex-1 place-items-center border-white/8 not-last:border-r"
        >
          <component :is="ICONS[area.zone]" v-if="cards.length > 0" class="size-6 text-white/15" aria-hidden="true" />
        </div>
      </div>
      <span
        class="absolute inset-0 grid place-items-center text-xs font-semibold tracking-[0.2em] text-white/75 uppercase"
        :class="{ invisible: cards.length > 0 }"
      >
        {{ name }}
      </span>
    </template>
    <template v-else>
      <span
        v-show="isEmpty"
        class="absolute inset-0 flex flex-col items-center justify-center gap-0.5 text-2xs text-white/75"
      >
        <component :is="ICONS[area.zone]" class="size-4 opacity-70" aria-hidden="true" />
        {{ name }}
      </span>
      <span
        v-show="!isEmpty"
        class="pointer-events-none absolute -bottom-1 flex items-center gap-1 rounded-full px-1.5 py-px text-xs font-bold whitespace-nowrap shadow-card"
        :class="[
          isLookedAt ? 'bg-accent text-on-accent' : 'bg-sunken',
          isHeld ? 'right-0 bottom-0 z-250' : 'z-9 left-1/2 -translate-x-1/2',
        ]"
      >
        <component :is="isLookedAt ? Eye : ICONS[area.zone]" class="size-3" aria-hidden="true" />
        <span :class="isRoomy && !isHeld ? 'font-medium' : 'sr-only'">{{ name }}</span>
        {{ tally }}
        <Eye
          v-if="area.zone === 'hand' && (side?.isHandShown || side?.isHandOpen)"
          class="size-3 text-accent"
          role="img"
          :aria-label="t('card.handOpen')"
        />
      </span>
    </template>
  </div>
</template>
