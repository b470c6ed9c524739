<script setup lang="ts" generic="Line extends LogLine">
import { isRoomEvent } from '@playuniare/core/engine'
import type { HistoryEntry } from '@playuniare/core/protocol'
import { computed } from 'vue'
import { seatColor } from '@/components/ui/seat-color'
import { describeRoomEvent } from '@/room/describe-room-event'
import type { LogLine } from '@/room/log-line'
import type { Undoing } from '@/room/undone-moves'
import { useRoomStore } from '@/stores/room'
import LogSentence from './LogSentence.vue'
import UndoingMark from './UndoingMark.vue'

const { entry, linesOf } = defineProps<{
  entry: HistoryEntry
  linesOf?: (entry: HistoryEntry) => Line[]
  undoing?: Undoing
}>()
defineSlots<{ line(props: { line: Line }): unknown }>()
const store = useRoomStore()

const roomEvents = computed(() => entry.events.filter(isRoomEvent))
const chats = computed(() => roomEvents.value.filter((event) => event.type === 'chat-sent'))
const lines = computed(() => linesOf?.(entry) ?? [])
const notes = computed(() =>
  roomEvents.value.flatMap((event) => {
    const text = describeRoomEvent(event, store.nameOf)
    return text ? [{ text, isHeading: event.type === 'game-started' || event.type === 'game-ended' }] : []
  }),
)
</script>

<template>
  <div
    v-if="chats.length + notes.length + lines.length > 0"
    class="grid grid-cols-1 gap-0.5 py-0.5"
    :data-undoing="undoing"
  >
    <p
      v-for="({ seat, name, text }, index) in chats"
      :key="`chat-${index}`"
      class="rounded-lg bg-raised px-2.5 py-1.5 wrap-anywhere text-ink select-text"
    >
      <bdi class="mr-2 font-semibold" :style="{ color: seatColor(seat) }">{{ name }}</bdi>
      <bdi>{{ text }}</bdi>
    </p>
    <p
      v-for="({ text, isHeading }, index) in notes"
      :key="`note-${index}`"
      class="text-xs wrap-anywhere"
      :class="
        isHeading
          ? 'my-1 flex items-center gap-2 text-center font-semibold text-ink before:h-px before:flex-1 before:bg-line-strong after:h-px after:flex-1 after:bg-line-strong'
          : 'py-0.5 text-ink-faint'
      "
    >
      {{ text }}
    </p>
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
  </div>
</template>
