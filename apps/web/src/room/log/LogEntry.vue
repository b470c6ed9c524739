<script setup lang="ts" generic="Line extends LogLine">
import { isRoomEvent, type RoomEvent } from '@playuniare/core/engine'
import type { HistoryEntry } from '@playuniare/core/protocol'
import { isEqual } from 'es-toolkit'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import { useRoomStore } from '../store'
import { describeRoomEvent } from './describe-room-event'
import type { Undoing } from './history'
import type { LogContext, LogLine } from './log-line'
import LogNote from './LogNote.vue'
import LogSentence from './LogSentence.vue'
import UndoingMark from './UndoingMark.vue'

const { entry, linesOf } = defineProps<{
  entry: HistoryEntry
  linesOf?: (entry: HistoryEntry, context: LogContext) => Line[]
  undoing?: Undoing
}>()
defineSlots<{ line(props: { line: Line }): unknown }>()
const store = useRoomStore()

const ENDINGS = new Set(['game-ended', 'match-ended'])
/** In entries. */
const NEWS_SPAN = 40
const roomEvents = computed(() => entry.events.filter(isRoomEvent))
const chats = computed(() => roomEvents.value.filter((event) => event.type === 'chat-sent'))
const lines = computed(() => linesOf?.(entry, store) ?? [])

/** That the game moves for an absent player is said once, not at every move. */
function isOldNews(event: RoomEvent): boolean {
  if (event.type !== 'move-forced' || event.cause !== 'away') return false
  return store.history.some(
    ({ seq, events }) => seq < entry.seq && seq >= entry.seq - NEWS_SPAN && events.some((told) => isEqual(told, event)),
  )
}

const notes = computed(() =>
  roomEvents.value.flatMap((event) => {
    const text = !ENDINGS.has(event.type) && !isOldNews(event) && describeRoomEvent(event, store.nameOf)
    return text ? [{ text, isHeading: event.type === 'game-started' }] : []
  }),
)
/** Results are drawn below the move that brought them. */
const endings = computed(() =>
  roomEvents.value.flatMap((event) => (ENDINGS.has(event.type) && describeRoomEvent(event, store.nameOf)) || []),
)
</script>

<template>
  <div
    v-if="chats.length + notes.length + lines.length + endings.length > 0"
    class="grid grid-cols-1 gap-0.5 py-0.5"
    :data-undoing="undoing"
  >
    <p
      v-for="({ seat, name, text }, index) in chats"
      :key="`chat-${index}`"
      class="rounded-lg bg-raised px-2.5 py-1.5 wrap-anywhere text-ink select-text"
    >
      <bdi class="mr-2 font-semibold text-(--tint)" :style="{ '--tint': seatColor(seat) }">{{
        store.room?.seats[seat]?.name === name ? store.nameOf(seat) : name
      }}</bdi>
      <bdi>{{ text }}</bdi>
    </p>
    <LogNote v-for="(note, index) in notes" :key="`note-${index}`" v-bind="note" />
    <div v-if="lines.length > 0" class="flex gap-2">
      <div class="grid min-w-0 flex-1 grid-cols-1 gap-0.5" :class="{ 'text-ink-faint line-through': undoing }">
        <div
          v-for="(line, index) in lines"
          :key="index"
          :class="{ 'mt-2 border-b border-line-strong pb-1 text-xs font-bold': line.isHeading }"
        >
          <slot name="line" :line="line"><LogSentence :line="line" /></slot>
        </div>
      </div>
      <UndoingMark v-if="undoing" :undoing="undoing" />
    </div>
    <LogNote v-for="text in endings" :key="text" :text="text" is-heading />
  </div>
</template>
