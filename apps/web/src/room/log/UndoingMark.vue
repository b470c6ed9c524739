<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { useRoomText } from '../locales/room'
import type { Undoing } from './history'

defineProps<{ undoing: Undoing }>()
const { t } = useRoomText()
</script>

<template>
  <span
    v-if="undoing === 'seen'"
    class="mt-0.5 inline-flex shrink-0 items-center gap-1 self-start rounded-full bg-warning/15 px-1.5 py-px text-2xs font-semibold text-warning"
  >
    <Eye class="size-3" aria-hidden="true" />{{ t('log.seen') }}
  </span>
  <span v-else class="sr-only">{{ t('log.undone') }}</span>
</template>
