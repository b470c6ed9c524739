<script setup lang="ts">
import UiSwitch from '@/components/UiSwitch.vue'
import { useHostText } from '../locales/host'
import { useRoomStore } from '../store'
import type { DoorSettings } from './describe-door'

defineProps<{ setting: keyof DoorSettings }>()
const { t } = useHostText()
const store = useRoomStore()
</script>

<template>
  <UiSwitch
    :model-value="store.room?.door[setting] ?? false"
    :label="t(`${setting}.label`)"
    :hint="t(`${setting}.hint`)"
    @update:model-value="store.send({ type: 'door-changed', [setting]: $event })"
  />
</template>
