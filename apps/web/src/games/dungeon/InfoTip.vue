<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui'
import { ref, useTemplateRef } from 'vue'

/** A button that explains itself under a mouse, under a finger and in focus. */
defineOptions({ inheritAttrs: false })
defineProps<{ title: string; lines: readonly string[] }>()
const isOpen = ref(false)

const button = useTemplateRef('button')

/** The tap that opens it also counts as one outside it. */
function keepOpen(event: Event): void {
  if (event.target instanceof Node && button.value?.contains(event.target)) event.preventDefault()
}

function hover(event: PointerEvent): void {
  if (event.pointerType === 'mouse') isOpen.value = event.type === 'pointerenter'
}
</script>

<template>
  <PopoverRoot v-model:open="isOpen">
    <PopoverAnchor v-if="button" :reference="button" as="template" />
    <button
      ref="button"
      type="button"
      v-bind="$attrs"
      class="relative"
      @pointerenter="hover"
      @pointerleave="hover"
      @focus="isOpen = true"
      @blur="isOpen = false"
      @click="isOpen = true"
    >
      <span class="sr-only">{{ title }}: {{ lines.join(' ') }}</span>
      <slot />
    </button>
    <PopoverPortal>
      <PopoverContent
        :side-offset="6"
        :collision-padding="8"
        as-child
        class="floating pointer-events-none z-60 max-w-64 animate-fade-in px-3 py-2 text-sm"
        @open-auto-focus.prevent
        @close-auto-focus.prevent
        @interact-outside="keepOpen"
        ><div role="tooltip">
          <p class="font-bold">{{ title }}</p>
          <p class="text-ink-muted">{{ lines.join(' ') }}</p>
        </div></PopoverContent
      >
    </PopoverPortal>
  </PopoverRoot>
</template>
