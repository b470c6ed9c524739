<script setup lang="ts">
defineProps<{ text: string; isHeading: boolean }>()
</script>

<template>
  <p
    class="text-xs wrap-anywhere"
    :class="
      isHeading
        ? 'my-1 flex items-center gap-2 text-center font-semibold text-ink before:h-px before:flex-1 before:bg-line-strong after:h-px after:flex-1 after:bg-line-strong'
        : 'py-0.5 text-ink-faint'
    "
  >
    {{ text }}
  </p>
</template>
