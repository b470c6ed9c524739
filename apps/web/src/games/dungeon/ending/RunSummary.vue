<script setup lang="ts">
import { Copy } from '@lucide/vue'
import {
  ascensionText,
  highestAscension,
  MAX_ASCENSION,
  partingSouls,
  partyOf,
  scoreOf,
} from '@playuniare/core/dungeon'
import { computed, ref } from 'vue'
import { copyText } from '@/components/clipboard'
import UiButton from '@/components/UiButton.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import { locale } from '@/platform/locales/i18n'
import { useGameView, useRoomStore } from '@/room/store'
import PartyScene from '../art/PartyScene.vue'
import CardList from '../cards/CardList.vue'
import { describePlace } from '../describe-place'
import GameIcon from '../GameIcon.vue'
import { isRun } from '../guards'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { useEndingText } from '../locales/ending'
import { creatureColorOf, sceneOfAct } from '../looks'
import { describeRelic, describeSouls, titleOfHero } from '../rooms/describe-option'
import ThingTile from '../rooms/ThingTile.vue'
import { describeKiller } from './describe-killer'
import RunTrail from './RunTrail.vue'

const { t } = useEndingText()
const dungeon = useDungeonText()
const store = useRoomStore()
const run = useGameView(isRun)
const PAGES = ['score', 'deck', 'path'] as const
const page = ref<(typeof PAGES)[number]>('score')
const party = computed(() => partyOf(run.value))
const seat = ref(store.seat ?? party.value[0]?.unit ?? 0)
const hero = computed(() => run.value.heroes[seat.value])
const score = computed(() => hero.value && scoreOf(run.value, hero.value))
const killer = computed(() => run.value.stage === 'lost' && hero.value?.killer && describeKiller(hero.value.killer))

const earnings = computed(() => {
  const { stage, mode, ascension, entrants } = run.value
  const souls = (hero.value?.souls ?? 0) + partingSouls(run.value)
  const level = ascension + 1
  const reached = entrants[seat.value]?.maxAscension ?? highestAscension(run.value)
  const isUnlocked = stage === 'won' && mode !== 'tutorial' && level > reached && level <= MAX_ASCENSION
  const unlock = {
    icon: icons.ascension,
    tint: 'var(--color-warning)',
    name: t('unlocked', { level }),
    lines: ascensionText(level, locale.value),
  }
  return [...(souls > 0 ? [describeSouls(souls)] : []), ...(isUnlocked ? [unlock] : [])]
})
</script>

<template>
  <div v-if="hero && score" class="grid grid-cols-1 gap-2 text-sm">
    <PartyScene
      :scene="sceneOfAct(run.act)"
      :party="party"
      :pose="run.stage === 'won' ? 'cheering' : run.stage === 'lost' ? 'fallen' : 'standing'"
      class="h-[clamp(6rem,22dvh,12rem)] rounded-card border border-line"
    >
      <template v-if="killer" #default>
        <GameIcon :name="killer.icon" :tint="creatureColorOf(run.act)" is-outlined class="size-full" />
      </template>
    </PartyScene>
    <UiSegmented
      v-if="party.length > 1"
      v-model="seat"
      :label="dungeon.t('party')"
      :options="party.map(({ unit }) => ({ value: unit, label: store.nameOf(unit) }))"
    />
    <div class="flex items-center justify-between gap-3 px-1">
      <p>
        <b class="text-base">{{ titleOfHero(hero) }}</b> · {{ describePlace(run) }}
        <span v-if="killer" data-killer class="block text-danger">{{ killer.text }}</span>
      </p>
      <p class="shrink-0 text-right text-xs text-ink-muted">
        {{ t('pages.score') }}<b data-total class="block text-3xl/7 font-black text-accent">{{ score.total }}</b>
      </p>
    </div>
    <ThingTile v-for="thing in earnings" :key="thing.icon" :thing="thing" />
    <UiSegmented
      v-model="page"
      :label="t('details')"
      :options="PAGES.map((value) => ({ value, label: t(`pages.${value}`) }))"
    />
    <dl v-if="page === 'score'" class="grid gap-x-6 gap-y-1 px-1 sm:grid-cols-2">
      <div v-for="{ kind, count, points } in score.lines" :key="kind" class="flex justify-between">
        <dt class="text-ink-muted">{{ t(`lines.${kind}`, { count }) }}</dt>
        <dd class="font-bold">{{ points }}</dd>
      </div>
    </dl>
    <template v-else-if="page === 'deck'">
      <CardList :cards="hero.deck" class="grid-cols-1!" />
      <ThingTile v-for="relicId in hero.relicIds" :key="relicId" :thing="describeRelic(relicId)" />
    </template>
    <RunTrail v-else :trail="run.trail" />
    <p v-if="run.day" class="px-1 text-ink-muted">{{ t('daily') }}</p>
    <div class="flex flex-wrap gap-2 *:flex-1">
      <UiButton v-if="run.seed && run.mode !== 'tutorial'" :icon="Copy" data-seed @click="copyText(run.seed)">{{
        t('seed', { seed: run.seed })
      }}</UiButton>
      <UiButton
        v-if="run.seed && run.mode !== 'tutorial'"
        :to="{ path: '/village', query: { seed: run.seed, mode: run.mode } }"
        >{{ t('seedAgain') }}</UiButton
      >
      <UiButton to="/village">{{ dungeon.t('toVillage') }}</UiButton>
    </div>
  </div>
</template>
