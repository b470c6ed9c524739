<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { useBackToClose } from '@/platform/use-back'

defineProps<{ align?: 'start' | 'center' | 'end'; side?: 'top' | 'right' | 'bottom' | 'left' }>()
const isOpen = defineModel<boolean>('open', { default: false })
useBackToClose(
  () => (isOpen.value = false),
  () => isOpen.value,
)
</script>

<template>
  <PopoverRoot v-model:open="isOpen">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        :align="align"
        :side="side"
        :side-offset="8"
        :collision-padding="8"
        class="floating z-50 max-h-(--reka-popover-content-available-height) max-w-[calc(100vw-1rem)] animate-pop-in overflow-y-auto p-4 outline-none"
      >
        <slot />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
