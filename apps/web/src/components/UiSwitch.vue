<script setup lang="ts">
import { SwitchRoot, SwitchThumb } from 'reka-ui'
import { useId } from 'vue'

defineProps<{ label: string; hint?: string; disabled?: boolean }>()
const isOn = defineModel<boolean>({ required: true })
const id = useId()
</script>

<template>
  <div class="flex min-h-11 items-center justify-between gap-4 text-left">
    <label :for="id" class="flex-1 cursor-pointer py-1.5 text-sm font-medium">
      {{ label }}
      <span v-if="hint" class="block text-xs font-normal text-ink-muted">{{ hint }}</span>
    </label>
    <SwitchRoot
      :id="id"
      v-model="isOn"
      :disabled="disabled"
      class="h-7 w-12 shrink-0 rounded-full bg-line-strong p-1 disabled:opacity-45 data-[state=checked]:bg-accent"
    >
      <SwitchThumb
        class="block size-5 rounded-full bg-ink transition-transform duration-150 data-[state=checked]:translate-x-5 data-[state=checked]:bg-on-accent"
      />
    </SwitchRoot>
  </div>
</template>
