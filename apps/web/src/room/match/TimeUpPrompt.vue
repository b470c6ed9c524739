<script setup lang="ts">
import { checkDraw, type Room } from '@playuniare/core/engine'
import { computed, ref, useId, watch } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useMatchText } from '../locales/match'
import { describeResult } from '../log/describe-room-event'
import { useRoomStore } from '../store'
import TiebreakTable from './TiebreakTable.vue'
import { useOvertime } from './use-overtime'

const { room } = defineProps<{ room: Room }>()
const { t } = useMatchText()
const store = useRoomStore()
const overtime = useOvertime()
const titleId = useId()

const isDue = computed(() => store.canAct && (overtime.value?.turnsLeft ?? 0) < 0)
const isProposed = computed(() => room.requests.some(({ kind }) => kind === 'result'))
const winners = computed(() => overtime.value?.winners ?? [])
const canEnd = computed(() => checkDraw(room, winners.value) === undefined)
/** It is put off only until the next turn. */
const isPutOff = ref(false)
watch(
  () => store.source?.game.matches?.turnOf(store.view),
  () => (isPutOff.value = false),
)
</script>

<template>
  <section
    v-if="isDue && !isProposed && !isPutOff"
    :aria-labelledby="titleId"
    class="floating pointer-events-auto grid w-full animate-pop-in grid-cols-1 gap-2 border-warning! p-3 text-sm"
  >
    <h2 :id="titleId" class="font-bold">{{ t('timeUp') }}</h2>
    <TiebreakTable />
    <p class="text-xs text-ink-muted">{{ t(canEnd ? 'timeUpHint' : 'timeUpLevel') }}</p>
    <div class="flex justify-end gap-2">
      <UiButton size="sm" @click="isPutOff = true">{{ t('playOn') }}</UiButton>
      <UiButton
        v-if="canEnd"
        size="sm"
        variant="primary"
        class="min-w-0"
        :data-meaning="winners.join()"
        @click="store.send({ type: 'result-proposed', gameNumber: room.gameNumber, winners })"
      >
        <span class="truncate">{{
          t('agree', { result: describeResult({ winners, reason: 'agreed' }, store.nameOf) })
        }}</span>
      </UiButton>
    </div>
  </section>
</template>
