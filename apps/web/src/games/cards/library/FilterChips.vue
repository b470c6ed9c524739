<script setup lang="ts" generic="Value extends string | number">
import { xor } from 'es-toolkit'

defineProps<{ label: string; choices: readonly Value[] }>()
defineSlots<{ default(chip: { value: Value }): unknown }>()
const chosen = defineModel<Value[]>({ required: true })
</script>

<template>
  <fieldset v-if="choices.length > 0">
    <legend class="mb-1.5 text-sm font-medium text-ink-muted">{{ label }}</legend>
    <div class="flex flex-wrap gap-1.5">
      <button
        v-for="value in choices"
        :key="value"
        type="button"
        class="flex min-h-11 min-w-11 items-center justify-center gap-1.5 rounded-full border border-line-strong bg-raised px-3.5 text-sm font-semibold aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-on-accent"
        :aria-pressed="chosen.includes(value)"
        @click="chosen = xor(chosen, [value])"
      >
        <slot :value="value" />
      </button>
    </div>
  </fieldset>
</template>
