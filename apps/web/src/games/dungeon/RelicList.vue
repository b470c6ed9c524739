<script setup lang="ts">
import { countdownOf, type ReadonlyHero, relicOf, relicText } from '@playuniare/core/dungeon'
import { refAutoReset } from '@vueuse/core'
import { locale } from '@/platform/locales/i18n'
import GameIcon from './GameIcon.vue'
import InfoTip from './InfoTip.vue'
import { useDungeonText } from './locales/dungeon'
import { useRun } from './use-run'

const { hero } = defineProps<{ hero: ReadonlyHero }>()
const { t } = useDungeonText()
const { run, onEvent } = useRun()
const GLOW_MS = 1200
const triggeredIds = refAutoReset<string[]>([], GLOW_MS)

onEvent((event) => {
  if (event.type === 'triggered' && event.kind === 'relic' && event.seat === hero.unit)
    triggeredIds.value = [...triggeredIds.value, event.id]
})
</script>

<template>
  <ul data-relics :aria-label="t('relics')" class="flex overflow-x-auto [scrollbar-width:thin]">
    <li v-for="relicId in hero.relicIds" :key="relicId">
      <InfoTip
        :title="relicOf(relicId).name[locale]"
        :lines="relicText(relicId, locale)"
        class="grid size-11 place-items-center -outline-offset-2"
      >
        <span
          v-if="triggeredIds.includes(relicId)"
          data-triggered
          class="absolute inset-0.5 animate-pop-in rounded-full border-2 border-accent bg-accent/30"
        />
        <GameIcon :name="relicOf(relicId).icon" tint="var(--color-relic)" class="relative size-7 animate-pop-in" />
        <b v-if="run.fight" class="absolute right-0.5 bottom-0.5 rounded-full bg-sunken px-0.5 text-2xs">{{
          countdownOf(hero, relicId, relicOf(relicId).triggers)
        }}</b>
      </InfoTip>
    </li>
  </ul>
</template>
