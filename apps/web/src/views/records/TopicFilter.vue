<script setup lang="ts">
import { computed } from 'vue'
import UiSelect from '@/components/UiSelect.vue'
import { useRecordsText } from '@/replay/locales/records'
import type { GameGroup } from './game-groups'

const { groups } = defineProps<{ title: string; groups: readonly GameGroup[] }>()
const chosen = defineModel<string | undefined>({ required: true })
const { t } = useRecordsText()
const option = computed({ get: () => chosen.value ?? '', set: (key) => (chosen.value = key || undefined) })
const options = computed(() => [
  { value: '', label: t('filter.all') },
  ...groups.map(({ key, label }) => ({ value: key, label })),
])
</script>

<template>
  <UiSelect
    v-model="option"
    :label="title"
    :options="options"
    :class="{ '[&>select]:border-accent!': chosen !== undefined }"
  />
</template>
