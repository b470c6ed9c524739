<script setup lang="ts">
import { partyOf, type ReadonlyHero, type ReadonlyRun } from '@playuniare/core/dungeon'
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import SceneBackdrop from '../art/SceneBackdrop.vue'
import { useDungeonText } from '../locales/dungeon'
import { sceneOfAct } from '../looks'
import { useRun } from '../use-run'
import CardFlights from './CardFlights.vue'
import CardHand from './CardHand.vue'
import EnemyUnit from './EnemyUnit.vue'
import FightStatus from './FightStatus.vue'
import FinishButton from './FinishButton.vue'
import HeroUnit from './HeroUnit.vue'
import PileButton from './PileButton.vue'
import { provideCardPlay } from './use-card-play'
import { useFightKeys } from './use-fight-keys'

const { fight } = defineProps<{ hero: ReadonlyHero; fight: NonNullable<ReadonlyRun['fight']> }>()
const { t } = useDungeonText()
const { run } = useRun()
const { cancel } = provideCardPlay()
useFightKeys()

/** How many units can stand side by side on an upright phone. With more, the enemies stand behind the party. */
const NARROW_ROW = 4
const isNarrow = useMediaQuery('(max-width: 639px) and (orientation: portrait)')
const party = computed(() => partyOf(run.value))
const unitCount = computed(() => party.value.length + fight.enemies.length)
const isStacked = computed(() => isNarrow.value && unitCount.value > NARROW_ROW)
</script>

<template>
  <section
    :aria-label="t('map.rooms.combat')"
    :data-round="fight.round"
    :data-stacked="isStacked || undefined"
    class="fight relative grid size-full animate-fade-in"
    @click="cancel"
  >
    <SceneBackdrop
      :scene="sceneOfAct(run.act)"
      class="absolute w-full mask-b-from-70%"
      :class="isStacked ? 'h-[34%]' : 'h-[76%] portrait:h-[62%] short:-top-[40%] short:h-[115%]'"
    />
    <FightStatus :hero="hero" :fight="fight" class="[grid-area:status]" />
    <div
      class="relative flex min-h-0 gap-x-[3cqw] px-1 pt-1 [grid-area:field] sm:px-[3cqw] roomy:pb-[2cqh]"
      :class="
        isStacked
          ? 'flex-col-reverse'
          : ['roomy:[--plate:7.5rem] short:[--plate:4.9rem]', unitCount > 2 ? '[--plate:6.25rem]' : '[--plate:4.25rem]']
      "
    >
      <div
        class="flex min-h-0 min-w-0 justify-center gap-1 roomy:gap-[1cqw] short:relative"
        :class="isStacked ? 'relative flex-[41] [--plate:3rem]' : 'flex-(--count)'"
        :style="{ '--count': party.length }"
      >
        <HeroUnit v-for="member in party" :key="member.unit" :member="member" />
        <!-- A card's notes never cover an intent. On a phone they lie over the party, or else at the foot of the field. -->
        <div
          data-card-notes
          class="floating pointer-events-none absolute inset-x-1 z-30 mx-auto w-fit max-w-lg px-3 py-1.5 text-xs not-has-[p]:hidden roomy:text-sm short:min-w-56"
          :class="isNarrow && !isStacked ? 'bottom-0' : 'top-1'"
        />
      </div>
      <div
        data-enemies
        class="flex min-h-0 min-w-0 justify-center gap-1 roomy:gap-[1.5cqw]"
        :class="isStacked ? 'flex-[59] [--plate:4rem] [&_[data-name]]:line-clamp-1' : 'flex-(--count)'"
        :style="{ '--count': fight.enemies.length * 1.15 }"
      >
        <EnemyUnit v-for="enemy in fight.enemies" :key="enemy.unit" :enemy="enemy" />
      </div>
    </div>
    <CardHand :seat="hero.unit" class="z-20 mx-1 [grid-area:hand] short:mb-1" />
    <CardFlights />
    <div
      class="relative flex items-center gap-1.5 px-1 py-0.5 [grid-area:left] landscape:flex-col landscape:justify-center roomy:gap-3"
    >
      <p
        role="img"
        data-energy
        :aria-label="t('fight.energy', { count: hero.energy })"
        class="grid size-11 shrink-0 place-items-center rounded-full border-2 text-2xl font-black roomy:size-20 roomy:text-4xl"
        :class="
          hero.energy > 0
            ? 'border-white/60 bg-accent text-on-accent shadow-[0_0_1.5rem_--alpha(var(--color-accent)/53%)]'
            : 'border-line-strong bg-raised text-ink-muted'
        "
      >
        {{ hero.energy }}
      </p>
      <PileButton :hero="hero" pile="draw" />
    </div>
    <div
      class="relative flex items-center justify-end gap-1.5 px-1 py-0.5 [grid-area:right] landscape:flex-col-reverse landscape:justify-center roomy:gap-3"
    >
      <div class="flex gap-1">
        <PileButton v-if="hero.piles.exhaust.length > 0" :hero="hero" pile="exhaust" />
        <PileButton :hero="hero" pile="discard" />
      </div>
      <FinishButton :hero="hero" />
    </div>
  </section>
</template>

<style scoped>
.fight {
  grid-template:
    'status status status' 3.5rem
    'field field field' minmax(0, 1fr)
    'left hand right' 29cqh / 7rem minmax(0, 1fr) 9rem;
}
@media (max-height: 500px) {
  .fight {
    grid-template:
      'field field field' minmax(0, 1fr)
      'left status right' 2rem
      'left hand right' 4.75rem / 4rem minmax(0, 1fr) 7.5rem;
  }
}
@media (orientation: portrait) {
  .fight {
    grid-template:
      'field field' minmax(0, 1fr)
      'status status' 2.75rem
      'hand hand' max(7.25rem, 22cqh)
      'left right' / auto minmax(0, 1fr);
  }
}
</style>
