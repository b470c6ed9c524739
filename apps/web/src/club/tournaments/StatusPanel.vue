<script setup lang="ts">
import type { Component } from 'vue'

/** Where the reader stands, and in the slot what they can do about it. */
defineProps<{ icon: Component; title: string; hint?: string; isUrgent?: boolean }>()
</script>

<template>
  <section
    class="panel flex flex-wrap items-center gap-x-4 gap-y-3 p-4 sm:px-5"
    :class="{ 'border-accent!': isUrgent }"
  >
    <div class="flex min-w-0 flex-1 basis-64 items-center gap-3 sm:gap-4">
      <span class="grid size-11 shrink-0 place-items-center rounded-control bg-felt">
        <component :is="icon" class="size-5" aria-hidden="true" />
      </span>
      <div class="min-w-0" aria-live="polite">
        <h2 class="font-bold wrap-anywhere sm:text-lg">{{ title }}</h2>
        <p v-if="hint" class="text-sm wrap-anywhere text-ink-muted">{{ hint }}</p>
      </div>
    </div>
    <div class="flex flex-wrap gap-2 empty:hidden max-sm:w-full max-sm:*:flex-1"><slot /></div>
  </section>
</template>
