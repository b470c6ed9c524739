<script setup lang="ts">
import { isHero, type ReadonlyUnit } from '@playuniare/core/dungeon'
import { sum } from 'es-toolkit'
import { computed, useTemplateRef } from 'vue'
import { seatColor } from '@/components/seat-color'
import BlowBurst from '../art/BlowBurst.vue'
import type { PoseName } from '../art/heroes/poses'
import InfoTip from '../InfoTip.vue'
import { useDungeonText } from '../locales/dungeon'
import { usePings } from '../party/use-pings'
import { useRun } from '../use-run'
import HealthBar from './HealthBar.vue'
import { blockMarkOf, type Mark, marksOf } from './marks'
import StatusRow from './StatusRow.vue'
import UnitDetails from './UnitDetails.vue'
import { useCardPlay } from './use-card-play'
import { useUnitMotion } from './use-unit-motion'

/** What a hero and an enemy share on the field. Its parent sets `--plate`, the height of all below its feet. */
const { unit, intent, rule } = defineProps<{ unit: ReadonlyUnit; name: string; intent?: Mark; rule?: Mark }>()
defineSlots<{ overhead(): unknown; default(props: { pose: PoseName }): unknown }>()
const { t } = useDungeonText()
const { run } = useRun()
const { pings } = usePings()
const { aim, targets, aimed, target, previews, hasChance, outlook, play } = useCardPlay()
const { pose, moments } = useUnitMotion(unit.unit, useTemplateRef('picture'))
const isGone = computed(() => unit.hp === 0 && !isHero(unit))
const preview = computed(() => previews.value.find((harmed) => harmed.unit === unit.unit))
const previewText = computed(() => {
  const hits = preview.value?.hits ?? []
  return [...(hits.length > 3 ? [sum(hits)] : hits), ...(hasChance.value && !isHero(unit) ? ['?'] : [])].join('+')
})
const threat = computed(() => outlook.value.harms.find((harmed) => harmed.unit === unit.unit))
const ping = computed(() => pings.value.find((pinged) => pinged.unit === unit.unit))
const marks = computed(() => marksOf(unit, run.value))
const details = computed(() =>
  [intent, rule, unit.block > 0 && blockMarkOf(unit), ...marks.value].flatMap((mark) => mark || []),
)
</script>

<template>
  <div
    role="group"
    :aria-label="name"
    :data-unit="unit.unit"
    :data-enemy="isHero(unit) || isGone ? undefined : unit.unit"
    class="relative flex max-h-full min-w-0 flex-col items-center self-end transition-opacity duration-250"
    :class="{ 'opacity-0 delay-200': isGone }"
    :inert="isGone"
  >
    <slot name="overhead" />
    <div class="relative aspect-square min-h-0 w-full">
      <div class="absolute inset-x-[18%] -bottom-[4%] h-[12%] rounded-[50%] bg-black/45" />
      <div
        v-if="ping"
        data-pinged
        class="absolute inset-0 animate-pulse rounded-full border-4 border-(--tint)"
        :style="{ '--tint': seatColor(ping.seat) }"
      />
      <div ref="picture" :data-figure="unit.unit" class="absolute inset-0"><slot :pose="pose" /></div>
      <p
        v-if="previewText"
        data-preview
        class="absolute bottom-0 left-1/2 -translate-x-1/2 rounded-full bg-danger-fill px-2 font-black whitespace-nowrap text-white shadow-card roomy:text-xl"
      >
        {{ previewText }}
        <span v-if="preview?.isLethal" class="text-xs">{{ t('fight.lethal') }}</span>
      </p>
      <div
        aria-hidden="true"
        class="pointer-events-none absolute inset-0 z-20 flex flex-col items-center justify-center"
      >
        <template v-for="{ id, pop, blow } in moments" :key="id">
          <BlowBurst
            v-if="blow"
            :blow="blow"
            class="absolute inset-0 size-full"
            :class="{ '-scale-x-100': isHero(unit) }"
          />
          <span v-if="pop" data-pop class="pop z-10 font-black whitespace-nowrap" :class="pop.look">{{
            pop.text
          }}</span>
        </template>
      </div>
    </div>
    <div
      class="mt-1 flex h-(--plate) w-full shrink-0 flex-col items-center text-2xs/3.5 roomy:mt-2 roomy:gap-0.5 roomy:text-sm"
    >
      <HealthBar :unit="unit" :loss="(preview ?? threat)?.hpLoss ?? 0" />
      <bdi
        data-name
        class="max-w-full shrink-0 text-center font-semibold text-(--tint) text-shadow-black text-shadow-sm"
        :class="isHero(unit) ? 'truncate' : 'line-clamp-2'"
        :style="{ '--tint': isHero(unit) ? seatColor(unit.unit) : undefined }"
        >{{ name }}</bdi
      >
      <InfoTip
        v-if="rule"
        data-rule
        :title="rule.title"
        :lines="rule.lines"
        class="flex max-w-full shrink-0 gap-1 rounded-full border border-warning/50 bg-sunken/85 px-1.5 font-semibold text-warning pointer-fine:z-10"
      >
        <span class="truncate">{{ rule.title }}</span><b v-if="rule.text" class="text-ink">{{ rule.text }}</b>
      </InfoTip>
      <StatusRow :marks="marks" class="min-h-0 w-full flex-1" />
    </div>
    <button
      v-if="aim && targets.includes(unit.unit)"
      type="button"
      :aria-label="t('fight.target', { name })"
      class="absolute inset-0 z-10 rounded-card border-2"
      :class="target === unit.unit ? 'border-accent shadow-glow' : 'border-dashed border-accent/60'"
      @pointerenter="aimed = unit.unit"
      @focus="aimed = unit.unit"
      @click.stop="play(unit.unit)"
    />
    <UnitDetails v-else :unit="unit" :name="name" :marks="details" />
  </div>
</template>

<style scoped>
.pop {
  animation: pop 900ms ease-out forwards;
  text-shadow:
    0 0 4px black,
    0 2px 2px black;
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
