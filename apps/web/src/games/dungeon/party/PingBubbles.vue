<script setup lang="ts">
import { enemyAt, enemyOf, type Ping } from '@playuniare/core/dungeon'
import { seatColor } from '@/components/seat-color'
import { locale } from '@/platform/locales/i18n'
import { useRoomStore } from '@/room/store'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'
import { usePings } from './use-pings'

const { t } = useDungeonText()
const store = useRoomStore()
const { run } = useRun()
const { pings } = usePings()

function wordsOf({ note, unit }: Ping): string {
  const enemy = note === 'attack' && enemyAt(run.value, unit)
  return enemy ? t('ping.attackThis', { name: enemyOf(enemy.enemyId).name[locale.value] }) : t(`ping.notes.${note}`)
}
</script>

<template>
  <div
    aria-live="polite"
    class="pointer-events-none absolute inset-x-2 top-13 z-30 roomy:top-1 short:top-1 grid justify-items-center gap-1"
  >
    <p
      v-for="ping in pings"
      :key="ping.seat"
      data-ping
      class="flex max-w-full animate-pop-in gap-2 rounded-full bg-(--tint) px-4 py-1.5 text-sm font-bold text-sunken shadow-floating"
      :style="{ '--tint': seatColor(ping.seat) }"
    >
      <bdi class="truncate font-medium">{{ store.nameOf(ping.seat) }}</bdi><span class="shrink-0">{{
        wordsOf(ping)
      }}</span>
    </p>
  </div>
</template>
