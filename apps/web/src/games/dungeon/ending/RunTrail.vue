<script setup lang="ts">
import { actOf, type ReadonlyRun } from '@playuniare/core/dungeon'
import { groupBy } from 'es-toolkit'
import { locale } from '@/platform/locales/i18n'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { ROOM_COLORS } from '../looks'

defineProps<{ trail: ReadonlyRun['trail'] }>()
const { t } = useDungeonText()
</script>

<template>
  <div data-trail class="grid gap-2 px-1">
    <div v-for="(steps, act) in groupBy(trail, (step) => step.act)" :key="act">
      <h3 class="mb-1 text-xs text-ink-muted">{{ t('log.act', { act, title: actOf(Number(act)).name[locale] }) }}</h3>
      <ol class="flex">
        <li
          v-for="({ room }, index) in steps"
          :key="index"
          :title="t(`map.rooms.${room}`)"
          class="flex items-center text-(--tint) not-first:before:w-2 not-first:before:border-t-2 not-first:before:border-line-strong sm:not-first:before:w-6"
          :style="{ '--tint': ROOM_COLORS[room] }"
        >
          <GameIcon :name="icons[room]" class="size-8 rounded-full border border-line-strong bg-sunken p-1.5" />
          <span class="sr-only">{{ t(`map.rooms.${room}`) }}</span>
        </li>
      </ol>
    </div>
  </div>
</template>
