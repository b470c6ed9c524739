<script setup lang="ts">
import { isLine } from '@playuniare/core/cards'
import { computed } from 'vue'
import { rectStyle } from '../layout/rect'
import type { Area } from '../layout/sprites'
import { useCardsText } from '../locales/cards'
import { useTable } from '../state/use-table'
import { iconClassOf } from './table-icons'

const { area } = defineProps<{ area: Area; isInviting: boolean }>()
defineEmits<{
  pressed: [area: Area, event: PointerEvent]
  clicked: [area: Area, event: MouseEvent]
  'menu-requested': [area: Area, event: MouseEvent]
}>()
const { t, lookUp } = useCardsText()
const { table } = useTable()

// The template reads plain values alone, so a zone is redrawn only when one of them changes.
const count = computed(() => table.value.seats[area.seat]?.zones[area.zone].length ?? 0)
const name = computed(() => t(`zones.${area.zone}`))
const hint = computed(() => lookUp(`zoneHints.${area.zone}`))
const isHeld = computed(() => area.zone === 'hand' && !area.isFar)
</script>

<template>
  <div
    :data-area="area.zone"
    :data-seat="area.seat"
    :data-count="count"
    :title="hint"
    class="absolute rounded-xl"
    :class="[
      !isHeld && (isLine(area.zone) ? 'border border-white/12 bg-white/5' : 'cursor-pointer bg-black/18'),
      isInviting && 'outline outline-accent/50 outline-dashed',
    ]"
    :style="rectStyle(area.rect)"
    @pointerdown="$emit('pressed', area, $event)"
    @click="$emit('clicked', area, $event)"
    @contextmenu="$emit('menu-requested', area, $event)"
  >
    <template v-if="isLine(area.zone)">
      <div class="flex h-full py-2">
        <div
          v-for="slot in area.slotCount"
          :key="slot"
          class="flex-1 border-white/8 bg-center bg-no-repeat not-first:border-l"
          :class="[iconClassOf(area.zone, 'ink', 0.15), count > 0 ? 'bg-size-[1.5rem]' : 'bg-size-[0]']"
        />
      </div>
      <span
        class="absolute inset-0 grid place-items-center text-xs font-semibold tracking-[0.2em] text-white/75 uppercase"
        :class="{ invisible: count > 0 }"
      >
        {{ name }}
      </span>
    </template>
    <span v-else-if="!isHeld" class="grid h-full place-items-center" :class="{ invisible: count > 0 }">
      <span
        class="min-w-4 bg-size-[1rem] bg-top bg-no-repeat pt-4.5 text-2xs text-white/75"
        :class="iconClassOf(area.zone, 'ink', 0.55)"
      >
        {{ name }}
      </span>
    </span>
  </div>
</template>
