<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { useId } from 'vue'

/** The browser's own list, which a phone shows best when there are many choices. */
defineProps<{ label: string; isLabelHidden?: boolean; options: readonly { value: string; label: string }[] }>()
const chosen = defineModel<string>({ required: true })
const id = useId()
</script>

<template>
  <div class="relative min-w-0">
    <label :for="id" :class="isLabelHidden ? 'sr-only' : 'mb-1.5 block text-sm font-medium text-ink-muted'">{{
      label
    }}</label>
    <select :id="id" v-model="chosen" class="field appearance-none truncate pr-7">
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
    <ChevronDown class="pointer-events-none absolute right-2 bottom-3.5 size-4 text-ink-muted" aria-hidden="true" />
  </div>
</template>
