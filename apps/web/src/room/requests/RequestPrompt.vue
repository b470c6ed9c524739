<script setup lang="ts">
import type { RoomRequest } from '@playuniare/core/engine'
import { computed, useId } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useRoomText } from '../locales/room'
import { describeResult } from '../log/describe-room-event'
import { isMove } from '../log/history'
import UndoingMark from '../log/UndoingMark.vue'
import TiebreakTable from '../match/TiebreakTable.vue'
import { useRoomStore } from '../store'

const { request, isOwn } = defineProps<{ request: RoomRequest; isOwn: boolean }>()
const { t } = useRoomText()
const store = useRoomStore()
const titleId = useId()

const title = computed(() => {
  const holder = store.nameOf(request.seat)
  if (isOwn && request.kind !== 'rematch') return t(`request.own.${request.kind}`, { holder })
  return t(`request.${request.kind}`, { holder, name: request.kind === 'claim' ? request.name : holder })
})
const moves = computed(() => {
  const { source, history, undoneMoves } = store
  if (request.kind !== 'undo' || !source) return []
  return history
    .filter((entry) => entry.seq >= request.fromSeq && !undoneMoves.has(entry.seq) && isMove(source.game, entry))
    .flatMap((entry) =>
      source.screens
        .describeEntry(entry, store)
        .map((text) => ({ text, isSeen: request.revealingSeqs.includes(entry.seq) })),
    )
})
const hint = computed(() => {
  if (isOwn) return t('request.waitingFor', { name: request.awaited.map(store.nameOf).join(', ') })
  if (request.kind === 'claim') return t('request.claimHint')
  return moves.value.some(({ isSeen }) => isSeen) ? t('request.undoSeen') : undefined
})

function answer(isAccepted: boolean): void {
  void store.send({ type: 'request-answered', requestId: request.requestId, isAccepted })
}
</script>

<template>
  <section
    :aria-labelledby="titleId"
    class="floating pointer-events-auto grid w-full animate-pop-in grid-cols-1 gap-2 p-3 text-sm"
    :class="{ 'border-accent!': !isOwn }"
    data-request
  >
    <h2 :id="titleId" class="font-bold wrap-anywhere">{{ title }}</h2>
    <p v-if="request.kind === 'result'" class="rounded-lg bg-sunken px-2.5 py-1.5">
      {{ describeResult({ winners: request.winners, reason: 'agreed' }, store.nameOf) }}
    </p>
    <TiebreakTable v-if="request.kind === 'result'" />
    <ul
      v-if="moves.length > 0"
      tabindex="0"
      class="max-h-28 overflow-y-auto rounded-lg bg-sunken px-2.5 py-1.5 short:max-h-16"
    >
      <li v-for="({ text, isSeen }, index) in moves" :key="index" class="flex justify-between gap-2">
        {{ text }}<UndoingMark v-if="isSeen" undoing="seen" />
      </li>
    </ul>
    <div class="flex flex-wrap items-center justify-end gap-2">
      <p v-if="hint" class="min-w-40 flex-1 text-xs text-ink-muted">{{ hint }}</p>
      <UiButton
        v-if="isOwn"
        size="sm"
        @click="store.send({ type: 'request-withdrawn', requestId: request.requestId })"
        >{{ t('request.withdraw') }}</UiButton
      >
      <div v-else class="flex gap-2">
        <UiButton size="sm" @click="answer(false)">{{ t('request.decline') }}</UiButton>
        <UiButton size="sm" variant="primary" @click="answer(true)">{{ t('request.accept') }}</UiButton>
      </div>
    </div>
  </section>
</template>
