<script setup lang="ts">
import type { Intent } from '@playuniare/core/dungeon'
import { seatColor } from '@/components/seat-color'
import { useRoomStore } from '@/room/store'
import GameIcon from '../GameIcon.vue'
import InfoTip from '../InfoTip.vue'
import { signsOfIntent } from './describe-enemy'
import type { Mark } from './marks'

defineProps<{ intent: Intent; mark: Mark }>()
const store = useRoomStore()
const ARROW = '→'
</script>

<template>
  <InfoTip
    :title="mark.title"
    :lines="mark.lines"
    data-intent
    class="flex max-w-full shrink-0 flex-wrap in-data-stacked:flex-nowrap items-center justify-center gap-x-1 rounded-xl border border-white/20 bg-sunken/85 px-1.5 text-sm/5.5 font-black pointer-fine:z-10 roomy:mb-1 roomy:rounded-2xl roomy:px-2.5 roomy:text-xl/8"
  >
    <span
      v-for="{ icon, look, text } in signsOfIntent(intent)"
      :key="icon"
      class="flex h-[1lh] items-center gap-0.5"
      :class="{ 'text-ink-faint line-through grayscale': intent.isForestalled }"
    >
      <GameIcon :name="icon" class="size-[1.15em]" :class="look" />{{ text }}
    </span>
    <bdi
      v-if="intent.victim !== null"
      data-victim
      class="max-w-12 truncate text-2xs text-(--tint) roomy:max-w-18 roomy:text-sm"
      :style="{ '--tint': seatColor(intent.victim) }"
      >{{ ARROW }}{{ store.nameOf(intent.victim) }}</bdi
    >
  </InfoTip>
</template>
