<script setup lang="ts">
import type { ReadonlyHero } from '@playuniare/core/dungeon'
import HeroFigure from './art/HeroFigure.vue'
import { describePlace } from './describe-place'
import DungeonTools from './DungeonTools.vue'
import GameIcon from './GameIcon.vue'
import icons from './icons.json'
import { useDungeonText } from './locales/dungeon'
import PingMenu from './party/PingMenu.vue'
import PotionSlot from './PotionSlot.vue'
import RelicList from './RelicList.vue'
import { titleOfHero } from './rooms/describe-option'
import { useRun } from './use-run'

defineProps<{ hero: ReadonlyHero }>()
const { t } = useDungeonText()
const { run, isParty, canAct, inspectedSeat } = useRun()
</script>

<template>
  <header
    data-bar
    class="relative z-10 flex flex-wrap items-center border-b border-line bg-sunken px-1 sm:gap-x-3 sm:pl-3"
  >
    <button
      type="button"
      data-portrait
      :data-job="hero.job?.jobId"
      :aria-label="titleOfHero(hero)"
      :title="titleOfHero(hero)"
      class="grid size-11 place-items-center -outline-offset-2"
      @click="inspectedSeat = hero.unit"
    >
      <HeroFigure :character="hero" is-portrait class="size-9" />
    </button>
    <div
      class="flex min-w-0 items-center gap-x-4 font-bold max-md:flex-1 max-sm:flex-col max-sm:items-start max-sm:text-sm"
    >
      <p data-place class="flex gap-1.5 text-xs whitespace-nowrap text-ink-muted sm:text-sm">
        {{ describePlace(run) }}
        <span
          v-if="run.ascension > 0"
          role="img"
          :aria-label="t('ascension', { level: run.ascension })"
          :title="t('ascension', { level: run.ascension })"
          class="flex items-center text-warning"
          ><GameIcon :name="icons.ascension" class="size-[1em]" />{{ run.ascension }}</span
        >
      </p>
      <p class="flex gap-2 sm:gap-4">
        <span role="img" :aria-label="t('hp', { hp: hero.hp, maxHp: hero.maxHp })" class="flex items-center gap-1">
          <GameIcon :name="icons.hp" class="size-[1.2em] text-danger" />{{ hero.hp }}/{{ hero.maxHp }}
        </span>
        <span role="img" :aria-label="t('gold', { count: hero.gold })" class="flex items-center gap-1" data-gold>
          <GameIcon :name="icons.gold" class="size-[1.2em] text-accent-strong" />{{ hero.gold }}
        </span>
      </p>
    </div>
    <div class="flex min-w-0 items-center max-md:order-last max-md:w-full md:flex-1">
      <ul :aria-label="t('potions')" class="mr-1 flex border-r border-line pr-1">
        <li
          v-for="(potionId, index) in hero.potionIds"
          :key="index"
          :data-potion-slot="index"
          class="grid size-11 place-items-center"
        >
          <PotionSlot v-if="potionId" :potion-id="potionId" :index="index" :seat="hero.unit" />
          <span v-else class="size-6 rounded-full border border-dashed border-line-strong" />
        </li>
      </ul>
      <RelicList :hero="hero" class="min-w-0 flex-1" />
      <PingMenu v-if="canAct && isParty" />
    </div>
    <DungeonTools :hero="hero" />
  </header>
</template>
