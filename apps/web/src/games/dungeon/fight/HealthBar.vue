<script setup lang="ts">
import type { ReadonlyUnit } from '@playuniare/core/dungeon'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'

/** `loss` is the HP that it is about to lose. */
const { unit } = defineProps<{ unit: ReadonlyUnit; loss: number }>()
const { t } = useDungeonText()
const share = (hp: number): string => `scaleX(${Math.max(0, hp) / unit.maxHp})`
</script>

<template>
  <div class="flex h-4 w-full max-w-44 shrink-0 gap-px text-2xs/4 font-bold roomy:h-5 roomy:text-sm/5">
    <span
      v-if="unit.block > 0"
      role="img"
      data-block
      :aria-label="`${t('fight.block')} ${unit.block}`"
      class="flex animate-pop-in items-center rounded-full bg-seat-0 pr-1 pl-0.5 font-black text-sunken"
      ><GameIcon :name="icons.block" class="size-[1em]" />{{ unit.block }}</span
    >
    <div
      role="img"
      :aria-label="t('hp', { hp: unit.hp, maxHp: unit.maxHp })"
      class="relative flex-1 overflow-hidden rounded-full bg-sunken ring-1"
      :class="unit.block > 0 ? 'ring-seat-0' : 'ring-black/60'"
    >
      <div
        class="absolute inset-0 origin-left bg-(--color-threatened-health) transition-transform duration-250"
        :style="{ transform: share(unit.hp) }"
      />
      <div
        class="absolute inset-0 origin-left bg-danger-fill transition-transform duration-120"
        :style="{ transform: share(unit.hp - loss) }"
      />
      <span data-hp class="relative block text-center text-white">{{ unit.hp }}/{{ unit.maxHp }}</span>
    </div>
  </div>
</template>
