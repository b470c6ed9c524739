<script setup lang="ts" generic="Line extends LogLine">
import { ArrowDown, Play } from '@lucide/vue'
import type { HistoryEntry } from '@playuniare/core/protocol'
import { useElementVisibility } from '@vueuse/core'
import { onUnmounted, useTemplateRef, watchEffect } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useRoomText } from '../locales/room'
import { useRoomStore } from '../store'
import { useChat } from './chat'
import ChatForm from './ChatForm.vue'
import type { LogContext, LogLine } from './log-line'
import LogEntry from './LogEntry.vue'
import { useLogWindow } from './use-log-window'

/** `linesOf` gives the game's lines for an entry, and the `line` slot may draw each. Room events are worded here. */
defineProps<{ linesOf?: (entry: HistoryEntry, context: LogContext) => Line[] }>()
defineSlots<{ line?(props: { line: Line }): unknown }>()
const { t } = useRoomText()
const store = useRoomStore()
const chat = useChat()
const scroller = useTemplateRef('scroller')
const { entries, presentSeq, hasEarlier, isFollowing, showEarlier, showLatest } = useLogWindow(scroller)

const isVisible = useElementVisibility(scroller)
watchEffect(() => {
  chat.isLogVisible = isVisible.value
  if (isVisible.value) chat.unreadCount = 0
})
onUnmounted(() => (chat.isLogVisible = false))
</script>

<template>
  <section class="relative flex min-h-0 flex-col text-sm text-ink-muted">
    <div
      ref="scroller"
      role="log"
      tabindex="0"
      :aria-label="t('log.label')"
      class="relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto overscroll-contain px-3 py-2 -outline-offset-2 contain-content [overflow-anchor:none]"
    >
      <div>
        <UiButton v-if="hasEarlier" variant="ghost" size="sm" class="w-full" @click="showEarlier">{{
          t('log.earlier')
        }}</UiButton>
        <p v-if="entries.length === 0" class="py-2 text-xs text-ink-faint">{{ t('log.empty') }}</p>
        <template v-for="entry in entries" :key="entry.seq">
          <div
            v-if="store.source?.recording"
            class="group -mx-2 flex cursor-pointer gap-1 rounded-lg pr-2 not-has-[>div]:hidden hover:bg-raised aria-[current=step]:bg-hover"
            :aria-current="entry.seq === presentSeq ? 'step' : undefined"
            :data-upcoming="entry.seq > presentSeq || undefined"
            @click="store.source.recording.seekTo(entry.seq)"
          >
            <button
              type="button"
              :aria-label="t('log.seek')"
              class="grid min-h-6 w-6 shrink-0 place-items-center rounded-lg text-accent group-data-upcoming:text-ink-faint pointer-coarse:min-h-11"
            >
              <Play class="size-3 fill-current group-data-upcoming:fill-none" aria-hidden="true" />
            </button>
            <LogEntry
              :entry="entry"
              :lines-of="linesOf"
              :undoing="store.undoneMoves.get(entry.seq)"
              class="min-w-0 flex-1 self-center group-data-upcoming:grayscale"
            >
              <template #line="{ line }"><slot name="line" :line="line" /></template>
            </LogEntry>
          </div>
          <LogEntry v-else :entry="entry" :lines-of="linesOf" :undoing="store.undoneMoves.get(entry.seq)">
            <template #line="{ line }"><slot name="line" :line="line" /></template>
          </LogEntry>
        </template>
      </div>
    </div>
    <div v-if="!isFollowing" class="relative">
      <UiButton size="sm" :icon="ArrowDown" class="absolute right-4 bottom-2 shadow-floating" @click="showLatest">{{
        t('log.latest')
      }}</UiButton>
    </div>
    <ChatForm v-if="store.mode === 'online' && store.isSeated" />
  </section>
</template>
