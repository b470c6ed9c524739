<script setup lang="ts">
import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6 } from '@lucide/vue'

defineProps<{ dice: readonly [number, number] }>()
const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6]
</script>

<template>
  <span class="flex shrink-0 animate-pop-in" role="img" :aria-label="`${dice[0]} + ${dice[1]}`" data-dice>
    <component
      :is="FACES[die - 1]"
      v-for="(die, order) in dice"
      :key="order"
      class="size-7 sm:size-9 short:size-7 fill-ink stroke-sunken"
      :stroke-width="2.4"
      aria-hidden="true"
    />
  </span>
</template>
