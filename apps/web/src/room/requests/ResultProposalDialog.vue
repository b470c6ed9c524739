<script setup lang="ts">
import { checkDraw, takenSeats } from '@playuniare/core/engine'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useRoomText } from '../locales/room'
import { describeResult } from '../log/describe-room-event'
import TiebreakTable from '../match/TiebreakTable.vue'
import { useRoomStore } from '../store'

const emit = defineEmits<{ closed: [] }>()
const { t } = useRoomText()
const store = useRoomStore()
const outcomes = computed(() => {
  const { room } = store
  return room ? [...takenSeats(room).map((seat) => [seat]), []].filter((winners) => !checkDraw(room, winners)) : []
})

function propose(winners: number[]): void {
  emit('closed')
  void store.send({ type: 'result-proposed', gameNumber: store.room?.gameNumber, winners })
}
</script>

<template>
  <UiDialog
    open
    size="sm"
    :title="t('agree.title')"
    :description="store.mode === 'online' ? t('agree.hint') : undefined"
    @update:open="emit('closed')"
  >
    <div class="grid grid-cols-1 gap-2">
      <TiebreakTable />
      <UiButton v-for="winners in outcomes" :key="winners.join()" @click="propose(winners)">
        <span class="truncate">{{ describeResult({ winners, reason: 'agreed' }, store.nameOf) }}</span>
      </UiButton>
    </div>
  </UiDialog>
</template>
