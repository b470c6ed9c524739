<script setup lang="ts">
import { LifeBuoy, Megaphone } from '@lucide/vue'
import type { Club } from '@playuniare/core/protocol'
import { computed } from 'vue'
import { describeAccess } from './accesses'
import BackupNotice from './BackupNotice.vue'
import { useNoticeText } from './locales/notices'

const { club } = defineProps<{ club: Club }>()
const { t } = useNoticeText()
// These cannot be put away, or whoever used the code would do that first.
const rescues = computed(() => club.accesses.filter(({ kind }) => kind !== 'backup-downloaded').toReversed())
</script>

<template>
  <div class="grid grid-cols-1 gap-3 empty:hidden">
    <section v-if="club.notice" class="panel flex gap-3 px-5 py-4" :aria-label="t('fromOwner')">
      <Megaphone class="mt-0.5 size-5 shrink-0 text-accent" aria-hidden="true" />
      <p class="min-w-0 wrap-anywhere whitespace-pre-line" dir="auto">{{ club.notice }}</p>
    </section>
    <div v-if="rescues.length > 0" class="panel flex gap-3 px-5 py-4 text-sm" role="status">
      <LifeBuoy class="size-5 shrink-0 text-warning" aria-hidden="true" />
      <div class="grid min-w-0 grid-cols-1 gap-2">
        <p v-for="(access, index) in rescues" :key="index">{{ describeAccess(access) }}</p>
        <p class="text-xs text-ink-muted">{{ t('rescueHint') }}</p>
      </div>
    </div>
    <BackupNotice />
  </div>
</template>
