<script setup lang="ts" generic="Value extends string | number | boolean | null">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'

const { options } = defineProps<{
  label: string
  options: readonly { value: Value; label: string }[]
  disabled?: boolean
}>()
const chosen = defineModel<Value>({ required: true })

function choose(index: unknown): void {
  const option = options[Number(index)]
  if (option) chosen.value = option.value
}
</script>

<template>
  <RadioGroupRoot
    :model-value="String(options.findIndex(({ value }) => value === chosen))"
    :aria-label="label"
    :disabled="disabled"
    class="flex flex-wrap gap-0.5 rounded-control border border-line bg-sunken p-0.5"
    @update:model-value="choose"
  >
    <RadioGroupItem
      v-for="(option, index) in options"
      :key="index"
      :value="String(index)"
      class="min-h-9 max-w-full flex-auto truncate rounded-lg px-3 text-sm font-medium text-ink-muted enabled:hover:text-ink data-[state=checked]:bg-hover data-[state=checked]:font-semibold data-[state=checked]:text-ink data-[state=checked]:shadow-card pointer-coarse:min-h-11 pointer-coarse:min-w-11"
    >
      {{ option.label }}
    </RadioGroupItem>
  </RadioGroupRoot>
</template>
