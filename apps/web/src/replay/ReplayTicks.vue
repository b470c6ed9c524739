<script setup lang="ts">
defineProps<{ steps: number[]; stepCount: number }>()
</script>

<template>
  <span class="absolute inset-x-2.5 -top-0.5 h-2.5 contain-strict">
    <span
      v-for="step in steps"
      :key="step"
      class="absolute h-full w-0.5 rounded-full bg-ink-muted"
      :style="{ left: `${(step / stepCount) * 100}%` }"
    />
  </span>
</template>
