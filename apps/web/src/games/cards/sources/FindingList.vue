<script setup lang="ts">
import { useSourcesText } from './locales/sources'

/** `total` counts those that were too many to list too. */
defineProps<{ title: string; findings: { text: string; note?: string }[]; total?: number; isOpen?: boolean }>()
const { t } = useSourcesText()
</script>

<template>
  <details v-if="findings.length > 0" :open="isOpen" class="mt-2 border-t border-line text-sm">
    <summary class="-mb-2 cursor-pointer py-3 font-semibold">{{ title }}</summary>
    <ul class="mt-1 grid grid-cols-1 gap-2 pb-1 wrap-anywhere">
      <li v-for="({ text, note }, index) in findings" :key="index">
        {{ text }}
        <span class="block text-xs text-ink-muted">{{ note }}</span>
      </li>
      <li v-if="total && total > findings.length" class="text-ink-muted">
        {{ t('more', { count: total - findings.length }) }}
      </li>
    </ul>
  </details>
</template>
