<script setup lang="ts">
import { isLine } from '@playuniare/core/cards'
import { computed } from 'vue'
import { rectStyle } from '../layout/rect'
import type { Area } from '../layout/sprites'
import { useCardsText } from '../locales/cards'
import { useTable } from '../state/use-table'
import { ZONE_ICONS } from './pills'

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
    :data-meaning="`${area.seat} ${area.zone}`"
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
          class="grid flex-1 place-items-center border-white/8 not-first:border-l"
        >
          <component :is="ZONE_ICONS[area.zone]" v-if="count > 0" class="size-6 text-ink opacity-15" />
        </div>
      </div>
      <span
        class="absolute inset-0 grid place-items-center text-xs font-semibold tracking-[0.2em] text-white/75 uppercase"
        :class="{ invisible: count > 0 }"
      >
        {{ name }}
      </span>
    </template>
    <span
      v-else-if="!isHeld"
      class="grid h-full place-content-center justify-items-center gap-0.5 text-2xs text-white/75"
      :class="{ invisible: count > 0 }"
    >
      <component :is="ZONE_ICONS[area.zone]" class="size-4 text-ink opacity-55" />
      {{ name }}
    </span>
  </div>
</template>
