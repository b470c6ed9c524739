<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import type { Component } from 'vue'

/** A waiting, empty or failed state: what is happening, and in the slot what to do next. No icon means waiting. */
defineProps<{ title: string; hint?: string; icon?: Component }>()
</script>

<template>
  <div class="mx-auto flex max-w-md animate-fade-in flex-col items-center gap-2 px-4 py-10 text-center" role="status">
    <span class="mb-2 grid size-14 place-items-center rounded-full border border-line-strong bg-raised text-ink-muted">
      <component :is="icon ?? LoaderCircle" class="size-6" :class="{ 'animate-spin': !icon }" aria-hidden="true" />
    </span>
    <h2 class="text-lg font-bold">{{ title }}</h2>
    <p v-if="hint" class="text-sm text-ink-muted">{{ hint }}</p>
    <div v-if="$slots.default" class="mt-3 flex flex-wrap justify-center gap-2"><slot /></div>
  </div>
</template>
