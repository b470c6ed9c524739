<script setup lang="ts" generic="Value extends string | number | null">
import UiSegmented from '@/components/UiSegmented.vue'

/** One of a game's options, under its heading. The slot says more about it. */
defineProps<{ label: string; options: readonly { value: Value; label: string }[]; disabled?: boolean }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <section class="grid content-start gap-2">
    <h2 class="eyebrow">{{ label }}</h2>
    <UiSegmented v-if="options.length > 1" v-model="chosen" :label="label" :options="options" :disabled="disabled" />
    <p v-if="$slots.default" class="text-sm text-ink-muted"><slot /></p>
  </section>
</template>
