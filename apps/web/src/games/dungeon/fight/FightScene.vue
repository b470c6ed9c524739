<script setup lang="ts">
import {
  cardName,
  classOf,
  dungeonGame,
  enemyOf,
  FURY_ROUND,
  jobOf,
  partyOf,
  type ReadonlyHero,
  type ReadonlyRun,
} from '@playuniare/core/dungeon'
import { refAutoReset } from '@vueuse/core'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import UiButton from '@/components/UiButton.vue'
import { locale } from '@/platform/locales/i18n'
import { useRoomStore } from '@/room/store'
import { useDungeonText } from '../locales/dungeon'
import { CLASS_COLORS, lookOfAct } from '../looks'
import { useRun } from '../use-run'
import CardFlights from './CardFlights.vue'
import HandFan from './HandFan.vue'
import IntentSign from './IntentSign.vue'
import PileButton from './PileButton.vue'
import UnitFigure from './UnitFigure.vue'
import { provideCardPlay } from './use-card-play'
import { useFightKeys } from './use-fight-keys'

const { hero, fight } = defineProps<{ hero: ReadonlyHero; fight: NonNullable<ReadonlyRun['fight']> }>()
const { t } = useDungeonText()
const store = useRoomStore()
const { run, canAct, onEvent } = useRun()
const { isOwnPhase, selected, isAiming, discardIds, cancel, finish, finishMeaning } = provideCardPlay()
useFightKeys()

const WIDTHS = { normal: 'basis-[27cqh]', elite: 'basis-[33cqh]', boss: 'basis-[38cqh]' }
const party = computed(() => partyOf(run.value))
/** Of the field's width, where the party has 1. */
const enemiesShare = computed(() => Math.max(1, Math.max(1.3, fight.enemies.length) / Math.min(2, party.value.length)))
const lastPlayed = refAutoReset<{ seat: number; name: string } | undefined>(undefined, 1400)
onEvent((event) => {
  if (event.type === 'card-played') lastPlayed.value = { seat: event.seat, name: cardName(event.card, locale.value) }
})

const status = computed(() => {
  if (fight.phase === 'enemies') return t('fight.enemyTurn')
  if (!canAct.value) return ''
  if (hero.hp === 0) return t('refusals.fallen')
  if (hero.discardRequest) return t('fight.discard', { count: hero.discardRequest.count })
  const { awaited } = dungeonGame.status(run.value)
  if (hero.hasEndedTurn && awaited.length > 0) return t('map.waiting', { names: awaited.map(store.nameOf).join(', ') })
  if (selected.value) return t(isAiming.value ? 'fight.aim' : 'fight.again')
  if (fight.round >= FURY_ROUND) return t('fight.fury')
  return run.value.floor === 1 ? t('fight.hint') : ''
})
const finishLabel = computed(() => {
  if (hero.discardRequest) return t('fight.confirmDiscard')
  return t(hero.hasEndedTurn && isOwnPhase.value ? 'fight.resume' : 'fight.endTurn')
})
const canFinish = computed(
  () =>
    isOwnPhase.value && hero.hp > 0 && (!hero.discardRequest || hero.discardRequest.count === discardIds.value.length),
)
</script>

<template>
  <section
    :aria-label="t('map.rooms.combat')"
    :data-round="fight.round"
    class="fight grid size-full animate-fade-in"
    @click="cancel"
  >
    <div
      class="pointer-events-none z-10 flex h-10 flex-col items-center gap-1 px-2 pt-2 text-center text-sm [grid-area:status]"
    >
      <p role="status" class="rounded-2xl bg-sunken/80 px-3 py-1">
        <b>{{ t('fight.round', { round: fight.round }) }}</b>
        <span v-if="status" class="ml-1 text-accent-strong">· {{ status }}</span>
      </p>
      <div data-card-notes class="floating max-w-lg px-3 py-1.5 text-xs not-has-[p]:hidden sm:text-sm" />
    </div>
    <div class="flex min-h-0 items-center px-3 [grid-area:field] sm:px-[5cqw]">
      <div
        class="flex w-full items-end justify-between gap-[5cqw]"
        :class="{ 'max-sm:items-center': party.length > 2 }"
      >
        <div
          class="flex min-w-0 flex-1 items-end justify-center gap-x-[2cqw]"
          :class="{ 'max-sm:grid max-sm:flex-none max-sm:grid-cols-[4rem_4rem]': party.length > 2 }"
        >
          <UnitFigure
            v-for="member in party"
            :key="member.unit"
            :unit="member"
            :name="store.nameOf(member.unit)"
            :icon="(member.job ? jobOf(member.job) : classOf(member.classId)).icon"
            :tint="CLASS_COLORS[member.classId]"
            :name-color="party.length > 1 ? seatColor(member.unit) : undefined"
            class="basis-[27cqh]"
          >
            <span
              v-if="member.hasEndedTurn && party.length > 1"
              class="rounded-full bg-success px-2 text-xs/5 font-bold text-sunken"
              >{{ t('fight.ready') }}</span
            >
            <span
              v-else-if="lastPlayed?.seat === member.unit"
              class="animate-pop-in rounded-full bg-sunken/85 px-2 text-sm/6 font-bold"
              >{{ lastPlayed.name }}</span
            >
          </UnitFigure>
        </div>
        <div data-enemies class="flex min-w-0 items-end justify-center gap-[2.5cqw]" :style="{ flex: enemiesShare }">
          <UnitFigure
            v-for="enemy in fight.enemies"
            :key="enemy.unit"
            :unit="enemy"
            :name="enemyOf(enemy.enemyId).name[locale]"
            :icon="enemyOf(enemy.enemyId).icon"
            :tint="lookOfAct(run.act).creature"
            :class="WIDTHS[enemyOf(enemy.enemyId).tier]"
          >
            <IntentSign :enemy="enemy" :seat="hero.unit" />
          </UnitFigure>
        </div>
      </div>
    </div>
    <HandFan :seat="hero.unit" class="z-20 [grid-area:hand]" />
    <CardFlights />
    <div class="flex items-center gap-2 p-2 [grid-area:left] landscape:flex-col landscape:justify-center">
      <p
        role="img"
        :aria-label="t('fight.energy', { count: hero.energy })"
        class="grid size-13 shrink-0 place-items-center rounded-full border-2 text-2xl font-black lg:size-20 lg:text-4xl"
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
      class="flex items-center justify-end gap-2 p-2 [grid-area:right] landscape:flex-col-reverse landscape:justify-center"
    >
      <div class="flex gap-1">
        <PileButton v-if="hero.piles.exhaust.length > 0" :hero="hero" pile="exhaust" />
        <PileButton :hero="hero" pile="discard" />
      </div>
      <UiButton
        v-if="canAct"
        size="lg"
        :variant="hero.energy === 0 || hero.discardRequest ? 'primary' : 'secondary'"
        aria-keyshortcuts="E"
        :data-meaning="finishMeaning"
        class="px-4!"
        :disabled="!canFinish"
        @click="finish"
        >{{ finishLabel }}</UiButton
      >
    </div>
  </section>
</template>

<style scoped>
.fight {
  grid-template:
    'status status status' 'field field field' minmax(0, 1fr) 'left hand right' 31cqh / 9.5rem minmax(0, 1fr)
    9.5rem;
}
@media (orientation: portrait) {
  .fight {
    grid-template: 'status status' 'field field' minmax(0, 1fr) 'hand hand' 23cqh 'left right' / auto minmax(0, 1fr);
  }
}
</style>
