<script setup lang="ts">
import { usePolling } from '@/platform/use-polling'
import { useClubStore } from '../store'
import BackupNotice from './BackupNotice.vue'

const PAUSE_MS = 5000
usePolling(useClubStore().refresh, PAUSE_MS)
</script>

<template>
  <BackupNotice class="fixed inset-x-2 top-13 z-46 mx-auto max-w-md" />
</template>
