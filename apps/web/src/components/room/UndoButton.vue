<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import UiButton from '@/components/ui/UiButton.vue'
import UiIconButton from '@/components/ui/UiIconButton.vue'
import { useRoomText } from '@/locales/room'
import { useUndo } from '@/room/use-undo'
import { useRoomStore } from '@/stores/room'

defineProps<{ isIconOnly?: boolean }>()
const { t } = useRoomText()
const store = useRoomStore()
const { canUndo, isWaiting, undo } = useUndo()
</script>

<template>
  <UiIconButton
    v-if="store.isSeated && isIconOnly"
    :icon="Undo2"
    :label="t('undo.label')"
    :disabled="!canUndo"
    @click="undo"
  />
  <UiButton v-else-if="store.isSeated" :icon="Undo2" :is-busy="isWaiting" :disabled="!canUndo" @click="undo">
    {{ t(isWaiting ? 'undo.waiting' : 'undo.label') }}
  </UiButton>
</template>
