<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useTask } from '@/components/use-task'
import { describeReplayFailure, openedReplay } from './load-replay'
import { useRecordsText } from './locales/records'
import { readReplayFile } from './replay-file'

const { t } = useRecordsText()
const router = useRouter()
const { isBusy, run } = useTask()
const picker = useFileDialog({ multiple: false, reset: true })
const failure = shallowRef<{ code: string; message: string }>()

async function open(file: File): Promise<void> {
  const read = await readReplayFile(file)
  if ('code' in read) return void (failure.value = read)
  openedReplay.value = read
  await router.push('/replays/file')
}

picker.onChange((files) => {
  const file = files?.[0]
  if (file) void run(() => open(file))
})
</script>

<template>
  <UiButton :icon="FolderOpen" :is-busy="isBusy" @click="picker.open()">{{ t('open') }}</UiButton>
  <UiDialog
    v-if="failure"
    open
    size="sm"
    :title="t('replay.failed')"
    :description="describeReplayFailure(failure)"
    @update:open="failure = undefined"
  >
    <template v-if="failure.code === 'replay-damaged'" #default>
      <p lang="en" class="rounded-control bg-sunken p-3 text-xs wrap-anywhere text-ink-muted">{{ failure.message }}</p>
    </template>
  </UiDialog>
</template>
