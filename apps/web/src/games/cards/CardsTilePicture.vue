<script setup lang="ts">
import DragonHead from '~icons/game-icons/dragon-head'
import FoxHead from '~icons/game-icons/fox-head'
import Owl from '~icons/game-icons/barn-owl'
import Samurai from '~icons/game-icons/samurai-helmet'
import Wolf from '~icons/game-icons/wolf-howl'

const CARDS = [
  { icon: Owl, hue: 'var(--color-seat-1)', cost: 1, power: 1500, place: -2 },
  { icon: FoxHead, hue: 'var(--color-success)', cost: 2, power: 2500, place: 2 },
  { icon: Wolf, hue: 'var(--color-seat-0)', cost: 3, power: 3000, place: -1 },
  { icon: Samurai, hue: 'var(--color-danger)', cost: 4, power: 3500, place: 1 },
  { icon: DragonHead, hue: 'var(--color-accent)', cost: 6, power: 5000, place: 0 },
]
</script>

<template>
  <div class="@container-[size] relative select-none" aria-hidden="true">
    <div
      v-for="{ icon, hue, cost, power, place } in CARDS"
      :key="place"
      :style="{ '--hue': hue, '--place': place }"
      class="absolute top-[46%] left-1/2 flex aspect-63/88 w-[10em] origin-[50%_170%] -translate-1/2 rotate-[calc(var(--place)*12deg)] flex-col rounded-[0.7em] bg-linear-160 from-(--hue) to-[color-mix(in_srgb,var(--hue)_35%,black)] p-[0.3em] text-[length:min(3.4cqw,5cqh)] shadow-lifted transition-transform duration-250 group-hover:rotate-[calc(var(--place)*13.5deg)]"
    >
      <div
        class="grid flex-1 place-items-center rounded-t-[0.45em] bg-[repeating-conic-gradient(rgb(255_255_255/0.05)_0_10deg,transparent_0_20deg),radial-gradient(color-mix(in_srgb,var(--hue)_60%,black),var(--color-canvas)_85%)]"
      >
        <component
          :is="icon"
          class="size-[7.4em] text-[color-mix(in_srgb,var(--hue)_45%,white)] drop-shadow-[0_0.25em_0.3em_rgb(0_0_0/0.7)]"
        />
      </div>
      <div class="flex h-[3em] items-center gap-[0.7em] rounded-b-[0.45em] bg-canvas px-[0.7em]">
        <span class="text-[1.35em] font-black text-(--hue) italic">{{ power }}</span>
        <span class="h-[1.1em] flex-1 border-y-[0.3em] border-line-strong" />
      </div>
      <span
        class="absolute top-[0.5em] left-[0.5em] grid size-[1.7em] place-items-center rounded-full bg-(--hue) text-[1.15em] leading-none font-black text-canvas shadow-card"
        >{{ cost }}</span
      >
    </div>
  </div>
</template>
