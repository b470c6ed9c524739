<script setup lang="ts">
import {
  dungeonGame,
  enemyOf,
  furyRound,
  playsLeft,
  type ReadonlyHero,
  type ReadonlyRun,
} from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { useRoomStore } from '@/room/store'
import { useDungeonText } from '../locales/dungeon'
import AwayNotice from '../party/AwayNotice.vue'
import { useRun } from '../use-run'
import { ruleMarkOf } from './describe-enemy'
import { useCardPlay } from './use-card-play'

/** The round, what the player is asked for and what ending the turn would cost. A small card's text takes its place. */
const { hero, fight } = defineProps<{ hero: ReadonlyHero; fight: NonNullable<ReadonlyRun['fight']> }>()
const { t } = useDungeonText()
const store = useRoomStore()
const { run, canAct } = useRun()
const { selected, aim, question, threat } = useCardPlay()

const request = computed(() => {
  if (question.value) return t(`fight.picks.${question.value.action}`, { count: question.value.most })
  return selected.value && canAct.value ? t(aim.value ? `fight.aim.${aim.value}` : 'fight.again') : ''
})
/** An elite's or a boss's rule is spelled out until the first card is played. */
const openingRule = computed(() => {
  const leader = fight.enemies.find(({ enemyId }) => enemyOf(enemyId).tier !== 'normal')
  const rule = leader && ruleMarkOf(leader, run.value)
  return rule && `${rule.title}: ${rule.lines.join(' ')}`
})
const status = computed(() => {
  if (fight.phase === 'enemies') return t('fight.enemyTurn')
  if (!canAct.value) return ''
  if (hero.hp === 0) return t('refusals.fallen')
  const { awaited } = dungeonGame.status(run.value)
  if (hero.hasEndedTurn && awaited.length > 0) return t('map.waiting', { names: awaited.map(store.nameOf).join(', ') })
  const count = playsLeft(run.value, hero)
  if (fight.round === 1 && hero.tally.played === 0 && openingRule.value) return openingRule.value
  if (count < Infinity) return t('fight.playsLeft', { count })
  if (fight.round >= furyRound(run.value)) return t('fight.fury')
  return run.value.floor === 1 && fight.round === 1 && hero.tally.played === 0 && run.value.mode !== 'tutorial'
    ? t('fight.hint')
    : ''
})
</script>

<template>
  <div
    class="group pointer-events-none relative z-10 flex items-end justify-center px-1 text-center text-xs/3.5 roomy:items-center roomy:text-sm"
  >
    <AwayNotice class="my-auto pointer-events-auto group-has-[[data-held-text]]:invisible">
      <p role="status" class="rounded-xl bg-sunken/80 px-3 py-0.5 group-has-[[data-held-text]]:opacity-0 roomy:py-1">
        <b>{{ t('fight.round', { round: fight.round }) }}</b>
        <span v-if="request || status" class="ml-1 text-accent-strong">· {{ request || status }}</span>
        <b v-if="threat?.isLethal" data-forecast class="ml-1 text-danger">· {{ t('fight.fatal') }}</b>
        <span v-else-if="threat?.hpLoss" data-forecast class="ml-1 text-warning"
          >· {{ t('fight.forecast', { count: threat.hpLoss }) }}</span
        >
      </p>
    </AwayNotice>
    <div
      class="absolute inset-x-1 bottom-0 mx-auto hidden min-h-full max-w-3xl content-center rounded-control bg-sunken/95 px-2 has-[[data-held-text]]:grid"
    >
      <div data-card-text />
      <p aria-hidden="true" class="text-2xs text-ink-muted short:hidden">{{ request }}</p>
    </div>
  </div>
</template>
