<script setup lang="ts">
import { SendHorizontal } from '@lucide/vue'
import { MAX_CHAT_LENGTH } from '@playuniare/core/protocol'
import { computed } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useRoomText } from '../locales/room'
import { useRoomStore } from '../store'
import { useChat } from './chat'

const { t } = useRoomText()
const store = useRoomStore()
const chat = useChat()
const isTooLong = computed(() => [...chat.draft.trim()].length > MAX_CHAT_LENGTH)
const waitingLines = computed(() =>
  store.connection === 'online'
    ? []
    : store.pending.flatMap(({ command }) => (command.type === 'chat-sent' && 'text' in command ? [command.text] : [])),
)
</script>

<template>
  <form class="shrink-0 border-t border-line p-2" @submit.prevent="isTooLong || chat.sendDraft()">
    <p v-for="(text, index) in waitingLines" :key="index" class="flex gap-2 px-1 pb-1.5 text-xs">
      <span class="truncate">{{ text }}</span>
      <span class="shrink-0 text-warning">{{ t('chat.sending') }}</span>
    </p>
    <UiTextField
      v-model="chat.draft"
      :label="t('chat.label')"
      :placeholder="t('chat.placeholder')"
      :error="isTooLong ? t('chat.tooLong', { limit: MAX_CHAT_LENGTH }) : undefined"
      is-label-hidden
      enterkeyhint="send"
      class="pointer-fine:text-sm"
      data-chat-input
    >
      <UiIconButton type="submit" :icon="SendHorizontal" :label="t('chat.send')" />
    </UiTextField>
  </form>
</template>
