<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import { useBackToClose } from '@/platform/use-back'

const { align = 'end' } = defineProps<{
  align?: 'start' | 'center' | 'end'
  side?: 'top' | 'right' | 'bottom' | 'left'
  /** Opens at this point of the viewport, as a context menu does, and needs no trigger. */
  at?: { x: number; y: number }
}>()
const isOpen = defineModel<boolean>('open', { default: false })
useBackToClose(
  () => (isOpen.value = false),
  () => isOpen.value,
)
</script>

<template>
  <DropdownMenuRoot v-model:open="isOpen" :modal="false">
    <DropdownMenuTrigger as-child>
      <slot name="trigger">
        <span class="fixed" aria-hidden="true" :style="{ left: `${at?.x ?? 0}px`, top: `${at?.y ?? 0}px` }" />
      </slot>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        :align="at ? 'start' : align"
        :side="side"
        :side-offset="6"
        :collision-padding="8"
        class="floating z-50 max-h-(--reka-dropdown-menu-content-available-height) max-w-[calc(100vw-1rem)] min-w-52 animate-pop-in overflow-y-auto p-1.5 outline-none"
      >
        <slot />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
