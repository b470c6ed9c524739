<script setup lang="ts">
import { dungeonGame } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useRoomClock, useRoomStore } from '@/room/store'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'

/** Takes the place of its slot while the player waits for someone who is away, and lets them hold the bot back. */
const { t } = useDungeonText()
const store = useRoomStore()
const now = useRoomClock()
const { latest, canAct, send } = useRun()
const absence = computed(() => {
  const { awaited } = dungeonGame.status(latest.value)
  const seat = awaited.find(store.isAway)
  if (seat === undefined || !canAct.value || awaited.some((other) => other === store.seat)) return undefined
  const name = store.nameOf(seat)
  if (latest.value.isPatient) return t('away.held', { name })
  const dueAt = (store.presence.awaySince[seat] ?? 0) + (dungeonGame.autoplay?.awayLimitMs ?? 0)
  const seconds = Math.ceil((dueAt - now.value) / 1000)
  return seconds > 0 ? t('away.countdown', { name, seconds }) : t('away.playing', { name })
})
</script>

<template>
  <div class="max-w-full">
    <p
      v-if="absence"
      data-away
      class="flex items-center gap-2 rounded-card bg-sunken/90 pl-3 text-left text-xs text-warning roomy:text-sm"
    >
      <span class="min-w-0 wrap-anywhere">{{ absence }}</span>
      <UiButton class="px-3!" @click="send({ type: 'patience-set', isPatient: !latest.isPatient })">{{
        t(latest.isPatient ? 'away.goOn' : 'away.wait')
      }}</UiButton>
    </p>
    <slot v-else />
  </div>
</template>
