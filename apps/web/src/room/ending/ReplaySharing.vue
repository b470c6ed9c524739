<script setup lang="ts">
import { type GameRecord, gameRecordSchema, sharedReplayPath } from '@playuniare/core/protocol'
import { computed } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiSwitch from '@/components/UiSwitch.vue'
import { useTask } from '@/components/use-task'
import { useConfigStore } from '@/platform/config'
import { usePolling } from '@/platform/use-polling'
import { usePlayerStore } from '@/player/store'
import CopyableLink from '../CopyableLink.vue'
import { useSharingText } from '../locales/sharing'
import { recordRouteOf } from '../replay-paths'
import { sharingOf } from './sharing'

const REFRESH_MS = 3000
const record = defineModel<GameRecord>({ required: true })
const { t } = useSharingText()
const config = useConfigStore()
const player = usePlayerStore()
const { run } = useTask()

const sharing = computed(() => sharingOf(record.value))
const hint = computed(() => {
  const { stage, names } = sharing.value
  return stage === 'none' ? t('hint') : t(stage, { names })
})
const link = computed(() => record.value.shareId && config.linkTo(sharedReplayPath(record.value.shareId)))

// The others answer in their own time.
usePolling(async () => {
  if (!player.current) return
  const before = record.value
  const latest = await player.call(recordRouteOf(before), gameRecordSchema).catch(() => undefined)
  // What this player changed meanwhile is newer.
  if (latest && record.value === before) record.value = latest
}, REFRESH_MS)

async function change(isAgreed: boolean): Promise<void> {
  const route = `${recordRouteOf(record.value)}/sharing`
  const question = { title: t('withdrawTitle'), description: t('withdrawHint'), confirmLabel: t('withdraw') }
  if (!isAgreed && link.value && !(await askToConfirm({ ...question, isDanger: true }))) return
  record.value = await player.call(route, gameRecordSchema, { method: 'PUT', body: { isAgreed } })
}
</script>

<template>
  <div class="grid grid-cols-1 gap-2" aria-live="polite">
    <UiSwitch
      :model-value="record.players[record.seat]?.isSharing ?? false"
      :label="t('agree')"
      :hint="hint"
      class="wrap-anywhere"
      @update:model-value="run(() => change($event))"
    />
    <CopyableLink v-if="link" :link="link" :label="t('link')" />
  </div>
</template>
