<script setup lang="ts">
import { computed } from 'vue'
import { useRoomText } from '../locales/room'
import OptionChoice from './OptionChoice.vue'

const seconds = defineModel<number | null>({ required: true })
const { t } = useRoomText()
const MINUTES = [1, 2, 3, 5]
const options = computed(() => [
  { value: null, label: t('lobby.noTimer') },
  ...MINUTES.map((count) => ({ value: count * 60, label: t('lobby.minutes', { count }) })),
])
</script>

<template>
  <OptionChoice v-model="seconds" :label="t('lobby.timer')" :options="options" />
</template>
