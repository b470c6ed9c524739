<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string; value: string; hint: string; isWorrying?: boolean }>()
</script>

<template>
  <section class="panel flex gap-4 p-4 sm:p-5" :class="{ 'border-warning': isWorrying }">
    <span
      class="grid size-10 shrink-0 place-items-center rounded-full bg-raised"
      :class="isWorrying ? 'text-warning' : 'text-ink-muted'"
    >
      <component :is="icon" class="size-5" aria-hidden="true" />
    </span>
    <div class="min-w-0">
      <h2 class="eyebrow">{{ label }}</h2>
      <p class="text-lg font-bold">{{ value }}</p>
      <p class="text-sm" :class="isWorrying ? 'text-warning' : 'text-ink-muted'">{{ hint }}</p>
      <slot />
    </div>
  </section>
</template>
