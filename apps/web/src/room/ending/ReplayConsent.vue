<script setup lang="ts">
import { type GameRecord, gameRecordSchema } from '@playuniare/core/protocol'
import UiSwitch from '@/components/UiSwitch.vue'
import { useTask } from '@/components/use-task'
import { usePlayerStore } from '@/player/store'
import { useRoomText } from '../locales/room'
import { recordRouteOf } from '../replay-paths'

const record = defineModel<GameRecord>({ required: true })
const { t } = useRoomText()
const player = usePlayerStore()
const { run } = useTask()

async function change(isGiven: boolean): Promise<void> {
  record.value = await player.call(`${recordRouteOf(record.value)}/consent`, gameRecordSchema, {
    method: 'PUT',
    body: { isGiven },
  })
}
</script>

<template>
  <UiSwitch
    :model-value="record.players[record.seat]?.hasConsented ?? false"
    :label="t('result.consent')"
    :hint="t('result.consentHint')"
    @update:model-value="run(() => change($event))"
  />
</template>
