<script setup lang="ts">
import { isHero, type ReadonlyUnit } from '@playuniare/core/dungeon'
import { computed, useTemplateRef } from 'vue'
import GameIcon from '../GameIcon.vue'
import { useDungeonText } from '../locales/dungeon'
import StatusRow from './StatusRow.vue'
import { useCardPlay } from './use-card-play'
import { useUnitMotion } from './use-unit-motion'

/** The slot goes over its head. */
const { unit } = defineProps<{ unit: ReadonlyUnit; name: string; icon: string; tint: string; nameColor?: string }>()
const { t } = useDungeonText()
const { isAiming, aimed, target, previews, play } = useCardPlay()
const pops = useUnitMotion(unit.unit, useTemplateRef('picture'))
const isLivingEnemy = computed(() => !isHero(unit) && unit.hp > 0)
const preview = computed(() => previews.value.find((harmed) => harmed.unit === unit.unit))
const share = (hp: number): string => `scaleX(${Math.max(0, hp) / unit.maxHp})`
</script>

<template>
  <div
    role="group"
    :aria-label="name"
    :data-enemy="isLivingEnemy ? unit.unit : undefined"
    class="relative flex min-w-0 flex-col items-center transition-opacity duration-250"
    :class="{ 'opacity-0': unit.hp === 0 && !isHero(unit) }"
    :inert="unit.hp === 0 && !isHero(unit)"
  >
    <div class="grid h-11 place-items-center whitespace-nowrap"><slot /></div>
    <div class="relative aspect-square w-full short:max-w-[26cqh]">
      <div class="absolute inset-x-[8%] -bottom-[3%] h-[14%] rounded-[50%] bg-black/45 blur-xs" />
      <div ref="picture" :data-figure="unit.unit" class="relative size-full">
        <GameIcon
          :name="icon"
          :tint="tint"
          class="size-full drop-shadow-[0_3px_3px_--alpha(black/80%)]"
          :class="{ 'rotate-90 opacity-40': unit.hp === 0 }"
        />
      </div>
      <p
        v-if="preview"
        data-preview
        class="absolute bottom-0 left-1/2 -translate-x-1/2 rounded-full bg-danger-fill px-2.5 font-black whitespace-nowrap text-white shadow-card sm:text-xl"
      >
        {{ preview.hits.length > 3 ? preview.hits.reduce((sum, hit) => sum + hit) : preview.hits.join('+') }}
        <span v-if="preview.isLethal" class="text-xs">{{ t('fight.lethal') }}</span>
      </p>
      <div
        aria-hidden="true"
        class="pointer-events-none absolute inset-0 z-10 flex flex-col items-center justify-center"
      >
        <span
          v-for="{ id, text, look } in pops"
          :key="id"
          data-pop
          class="pop font-black whitespace-nowrap"
          :class="look"
          >{{ text }}</span
        >
      </div>
    </div>
    <div
      role="img"
      :aria-label="t('hp', { hp: unit.hp, maxHp: unit.maxHp })"
      class="relative mt-2 h-4.5 w-full max-w-44 overflow-hidden rounded-full bg-sunken ring-2"
      :class="unit.block > 0 ? 'ring-seat-0' : 'ring-black/50'"
    >
      <div
        class="absolute inset-0 origin-left bg-(--color-threatened-health) transition-transform duration-250"
        :style="{ transform: share(unit.hp) }"
      />
      <div
        class="absolute inset-0 origin-left bg-danger-fill transition-transform duration-120"
        :style="{ transform: share(unit.hp - (preview?.hpLoss ?? 0)) }"
      />
      <span data-hp class="relative block text-center text-xs/4.5 font-bold text-white"
        >{{ unit.hp }}/{{ unit.maxHp }}</span
      >
    </div>
    <bdi
      class="mt-1 max-w-full truncate text-xs font-semibold sm:text-sm text-(--tint)"
      :style="{ '--tint': nameColor }"
      >{{ name }}</bdi
    >
    <StatusRow :unit="unit" :name="name" class="h-9 w-[115%]" />
    <button
      v-if="isAiming && isLivingEnemy"
      type="button"
      :aria-label="t('fight.target', { name })"
      class="absolute -inset-1 rounded-card border-2"
      :class="target === unit.unit ? 'border-accent shadow-glow' : 'border-dashed border-accent/60'"
      @pointerenter="aimed = unit.unit"
      @focus="aimed = unit.unit"
      @click.stop="play(unit.unit)"
    />
  </div>
</template>

<style scoped>
.pop {
  text-shadow:
    0 0 4px black,
    0 2px 2px black;
}
@media (prefers-reduced-motion: no-preference) {
  .pop {
    animation: pop 900ms ease-out forwards;
  }
}
@keyframes pop {
  0% {
    transform: scale(1.6);
  }
  20% {
    transform: none;
  }
  70% {
    opacity: 1;
  }
  100% {
    opacity: 0;
    transform: translateY(-3rem);
  }
}
</style>
