<script setup lang="ts">
import { CircleHelp, Keyboard, MessageSquare, Undo2 } from '@lucide/vue'
import { computed, nextTick, ref } from 'vue'
import UiDialog from '@/components/UiDialog.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import { type KeySection, useKeys } from '@/platform/keys'
import KeysSheet from './KeysSheet.vue'
import { useRoomText } from './locales/room'
import { useChat } from './log/chat'
import { useUndo } from './requests/use-undo'
import RoomMenu from './RoomMenu.vue'
import { useRoomStore } from './store'

/** What every table has at its top right, with the keys for it: undo, the game's own buttons, the log and the menu. */
const {
  keys,
  hasUndo,
  hasHelp = true,
} = defineProps<{
  keys: KeySection[]
  keysHint?: string
  hasUndo?: boolean
  hasHelp?: boolean
}>()
defineEmits<{ 'help-requested': [] }>()
/** `log` fills the drawer. A table that shows its log already leaves it out. */
defineSlots<{ default?(): unknown; log?(): unknown }>()
const { t } = useRoomText()
const store = useRoomStore()
const chat = useChat()
const { canUndo, undo } = useUndo()
const sheet = ref<'log' | 'keys'>()
const isUndoShown = computed(() => hasUndo && store.isSeated)
const canChat = computed(() => store.mode === 'online' && store.isSeated)

const sections = computed(() => {
  const rows: KeySection['rows'] = [['?', t('keys.title')]]
  if (canChat.value) rows.unshift(['C', t('chat.label')])
  if (isUndoShown.value) rows.unshift(['Ctrl+Z', t('undo')])
  return [...keys, { title: t('keys.room'), rows }]
})

async function focusChat(): Promise<void> {
  const findField = (): HTMLElement | null => document.querySelector('[data-chat-input]')
  if (!findField()) sheet.value = 'log'
  await nextTick()
  requestAnimationFrame(() => findField()?.focus())
}

useKeys(
  (chord) =>
    ({
      'Mod+KeyZ': isUndoShown.value && undo,
      KeyC: canChat.value && focusChat,
      'Shift+Slash': () => (sheet.value = 'keys'),
    })[chord],
)
</script>

<template>
  <div role="toolbar" :aria-label="t('tools')" class="flex items-center">
    <p
      v-if="store.mode === 'online' && !store.isSeated"
      class="px-2 text-xs whitespace-nowrap text-ink-muted max-sm:hidden short:hidden"
    >
      {{ t('spectating') }}
    </p>
    <UiIconButton v-if="isUndoShown" :icon="Undo2" :label="t('undo')" :disabled="!canUndo" @click="undo" />
    <slot />
    <UiIconButton v-if="$slots.log" :icon="MessageSquare" :label="t('log.label')" @click="sheet = 'log'">
      <span
        v-if="chat.unreadCount > 0"
        class="absolute top-1 right-0.5 min-w-4 rounded-full bg-accent px-1 text-2xs font-bold text-on-accent"
      >
        {{ chat.unreadCount }}
      </span>
    </UiIconButton>
    <RoomMenu>
      <UiMenuItem v-if="hasHelp" :icon="CircleHelp" @selected="$emit('help-requested')">{{ t('help') }}</UiMenuItem>
      <UiMenuItem :icon="Keyboard" shortcut="?" @selected="sheet = 'keys'">{{ t('keys.title') }}</UiMenuItem>
    </RoomMenu>
    <KeysSheet v-if="sheet === 'keys'" :sections="sections" :hint="keysHint" @closed="sheet = undefined" />
    <UiDialog
      v-else-if="sheet === 'log' && $slots.log"
      open
      :title="t('log.label')"
      placement="right"
      is-bare
      @update:open="sheet = undefined"
    >
      <slot name="log" />
    </UiDialog>
  </div>
</template>
