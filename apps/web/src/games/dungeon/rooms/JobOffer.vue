<script setup lang="ts">
import { type ClassId, type JobName, jobOf, jobText } from '@playuniare/core/dungeon'
import { locale } from '@/platform/locales/i18n'
import HeroFigure from '../art/HeroFigure.vue'
import DungeonCard from '../cards/DungeonCard.vue'
import { CLASS_COLORS } from '../looks'

/** The hero as the job would make them, with the card that it brings. */
defineProps<{ classId: ClassId; job: JobName }>()
</script>

<template>
  <span
    class="flex size-full flex-col items-center gap-1 border border-line-strong bg-surface bg-radial-[at_50%_20%] from-(--tint)/25 to-transparent to-70% p-1.5 roomy:p-4"
    :style="{ '--tint': CLASS_COLORS[classId] }"
  >
    <span class="flex w-full items-center justify-center gap-2 portrait:flex-col short:flex-col short:gap-1">
      <HeroFigure :character="{ classId, job }" class="mt-1 w-[16cqh] max-w-full roomy:w-[52%] short:w-[22cqh]" />
      <span class="w-[17.5cqh] max-w-[92%] roomy:w-[46%] short:w-[32cqh]"
        ><DungeonCard :card="{ cardId: jobOf(job).cardId, isUpgraded: false }"
      /></span>
    </span>
    <b class="text-sm/4 roomy:mt-2 roomy:text-xl">{{ jobOf(job).name[locale] }}</b>
    <span class="sr-only text-sm roomy:not-sr-only">
      <span class="mb-1 block text-ink-muted">{{ jobOf(job).blurb[locale] }}</span>
      {{ jobText(job, locale).join(' ') }}
      <span class="mt-2 flex flex-wrap justify-center gap-1 text-xs">
        <span v-for="way in jobOf(job).ways" :key="way.id" class="rounded-full bg-hover px-2 py-0.5">{{
          way.name[locale]
        }}</span>
      </span>
    </span>
  </span>
</template>
