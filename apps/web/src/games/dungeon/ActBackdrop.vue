<script setup lang="ts">
import { actOf } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import GameIcon from './GameIcon.vue'
import { lookOfAct } from './looks'

const { act } = defineProps<{ act: number; isDimmed: boolean }>()
const look = computed(() => lookOfAct(act))
/** Left edge and height, in per cent. */
const SCENERY = [
  [-6, 46],
  [20, 24],
  [42, 33],
  [64, 21],
  [80, 50],
]
</script>

<template>
  <div
    aria-hidden="true"
    class="absolute inset-0 overflow-clip bg-[radial-gradient(90%_62%_at_50%_52%,var(--glow),var(--sky))]"
    :style="{ '--sky': look.sky, '--glow': look.glow, '--ground': look.ground }"
  >
    <GameIcon
      v-for="[left, height = 0] in SCENERY"
      :key="left"
      :name="actOf(act).icon"
      class="absolute bottom-[47%] aspect-square text-(--sky) portrait:origin-bottom-left portrait:scale-50"
      :style="{ left: `${left}%`, height: `${height}%`, opacity: height / 110 }"
    />
    <div
      class="absolute inset-x-0 bottom-0 h-1/2 border-t border-white/10 bg-[radial-gradient(60%_45%_at_50%_0,color-mix(in_srgb,var(--glow)_40%,transparent),transparent),linear-gradient(var(--ground),var(--sky))]"
    />
    <div v-if="isDimmed" class="absolute inset-0 bg-sunken/65" />
  </div>
</template>
