<script setup lang="ts">
import { useId } from 'vue'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string; isLabelHidden?: boolean; hint?: string; error?: string }>()
const text = defineModel<string>({ required: true })
const id = useId()
</script>

<template>
  <div class="min-w-0 text-left">
    <label :for="id" :class="isLabelHidden ? 'sr-only' : 'mb-1.5 block text-sm font-medium text-ink-muted'">{{
      label
    }}</label>
    <div class="flex gap-2">
      <input
        :id="id"
        v-model="text"
        class="field min-w-0"
        autocomplete="off"
        :aria-invalid="Boolean(error)"
        :aria-describedby="error || hint ? `${id}-note` : undefined"
        v-bind="$attrs"
      />
      <slot />
    </div>
    <p v-if="error" :id="`${id}-note`" role="alert" class="mt-1.5 text-sm text-danger">{{ error }}</p>
    <p v-else-if="hint" :id="`${id}-note`" class="mt-1.5 text-xs text-ink-muted">{{ hint }}</p>
  </div>
</template>
