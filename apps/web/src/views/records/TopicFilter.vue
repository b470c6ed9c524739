<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed, useId } from 'vue'
import { useRecordsText } from '@/replay/locales/records'
import type { GameGroup } from './game-groups'

defineProps<{ title: string; groups: readonly GameGroup[] }>()
const chosen = defineModel<string | undefined>({ required: true })
const { t } = useRecordsText()
const id = useId()
const option = computed({ get: () => chosen.value ?? '', set: (key) => (chosen.value = key || undefined) })
</script>

<template>
  <div class="relative min-w-0">
    <label :for="id" class="mb-1 block text-xs font-semibold text-ink-muted">{{ title }}</label>
    <select
      :id="id"
      v-model="option"
      class="field appearance-none truncate pr-9"
      :class="{ 'border-accent!': chosen !== undefined }"
    >
      <option value="">{{ t('filter.all') }}</option>
      <option v-for="{ key, label } in groups" :key="key" :value="key">{{ label }}</option>
    </select>
    <ChevronDown class="pointer-events-none absolute right-3 bottom-3.5 size-4 text-ink-muted" aria-hidden="true" />
  </div>
</template>
