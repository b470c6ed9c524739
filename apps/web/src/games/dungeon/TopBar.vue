<script setup lang="ts">
import { classOf, jobName, jobOf, jobText, type ReadonlyHero } from '@playuniare/core/dungeon'
import { locale } from '@/platform/locales/i18n'
import { describePlace } from './describe-place'
import DungeonTools from './DungeonTools.vue'
import GameIcon from './GameIcon.vue'
import icons from './icons.json'
import InfoTip from './InfoTip.vue'
import { useDungeonText } from './locales/dungeon'
import { CLASS_COLORS } from './looks'
import PotionSlot from './PotionSlot.vue'
import RelicList from './RelicList.vue'
import { useRun } from './use-run'

defineProps<{ hero: ReadonlyHero }>()
const { t } = useDungeonText()
const { run } = useRun()
</script>

<template>
  <header class="relative z-10 flex flex-wrap items-center border-b border-line bg-sunken/90 px-1 sm:gap-x-3 sm:pl-3">
    <InfoTip
      :title="hero.job ? jobName(hero.job, locale) : classOf(hero.classId).name[locale]"
      :lines="hero.job ? jobText(hero.job, locale) : [classOf(hero.classId).blurb[locale]]"
      class="grid size-11 place-items-center"
      :data-job="hero.job?.jobId"
    >
      <GameIcon
        :name="(hero.job ? jobOf(hero.job) : classOf(hero.classId)).icon"
        :tint="CLASS_COLORS[hero.classId]"
        class="size-8"
      />
    </InfoTip>
    <div
      class="flex min-w-0 items-center gap-x-4 font-bold max-md:flex-1 max-sm:flex-col max-sm:items-start max-sm:text-sm"
    >
      <p class="text-xs whitespace-nowrap text-ink-muted sm:text-sm">
        {{ describePlace(run) }}
        <template v-if="run.ascension > 0">· {{ t('ascension', { level: run.ascension }) }}</template>
      </p>
      <p class="flex gap-3 sm:gap-4">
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
        <li v-for="(potionId, index) in hero.potionIds" :key="index" class="grid size-11 place-items-center">
          <PotionSlot v-if="potionId" :potion-id="potionId" :index="index" :seat="hero.unit" />
          <span v-else class="size-6 rounded-full border border-dashed border-line-strong" />
        </li>
      </ul>
      <RelicList :hero="hero" class="min-w-0 flex-1" />
    </div>
    <DungeonTools :hero="hero" />
  </header>
</template>
