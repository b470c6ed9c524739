<script setup lang="ts">
import { DatabaseBackup } from '@lucide/vue'
import { computed } from 'vue'
import { z } from 'zod'
import UiButton from '@/components/UiButton.vue'
import { useStored } from '@/platform/stored'
import { useClubStore } from '../store'
import { describeAccess } from './accesses'
import { useNoticeText } from './locales/notices'

const { t } = useNoticeText()
const store = useClubStore()
const readUpTo = useStored('backup-read-at', z.number(), 0)
const download = computed(() =>
  store.club?.accesses.find(({ kind, at }) => kind === 'backup-downloaded' && at > readUpTo.value),
)
</script>

<template>
  <p v-if="download" role="alert" class="floating flex animate-pop-in items-center gap-3 px-4 py-3 text-sm">
    <DatabaseBackup class="size-5 shrink-0 text-warning" aria-hidden="true" />
    <span class="min-w-0 flex-1">{{ describeAccess(download) }}</span>
    <UiButton size="sm" @click="readUpTo = download.at">{{ t('understood') }}</UiButton>
  </p>
</template>
