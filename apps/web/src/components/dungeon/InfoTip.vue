<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui'
import { ref } from 'vue'

/** A button that explains itself under a mouse, under a finger and in focus. */
defineOptions({ inheritAttrs: false })
defineProps<{ title: string; lines: readonly string[] }>()
const isOpen = ref(false)

function hover(event: PointerEvent): void {
  if (event.pointerType === 'mouse') isOpen.value = event.type === 'pointerenter'
}
</script>

<template>
  <PopoverRoot v-model:open="isOpen">
    <PopoverAnchor as-child>
      <button
        type="button"
        v-bind="$attrs"
        :aria-label="`${title}: ${lines.join(' ')}`"
        @pointerenter="hover"
        @pointerleave="hover"
        @focus="isOpen = true"
        @blur="isOpen = false"
        @click="isOpen = true"
      >
        <slot />
      </button>
    </PopoverAnchor>
    <PopoverPortal>
      <PopoverContent
        :side-offset="6"
        :collision-padding="8"
        role="tooltip"
        class="floating pointer-events-none z-60 max-w-64 animate-fade-in px-3 py-2 text-sm"
        @open-auto-focus.prevent
        @close-auto-focus.prevent
      >
        <p class="font-bold">{{ title }}</p>
        <p class="text-ink-muted">{{ lines.join(' ') }}</p>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
