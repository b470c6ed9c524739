<script setup lang="ts">
import { useRoomText } from './locales/room'

/** A game's rules in short. The slot comes before the first topic. */
defineProps<{ topics: { title: string; text: string }[] }>()
const { t } = useRoomText()
</script>

<template>
  <div
    tabindex="0"
    role="group"
    :aria-label="t('help')"
    class="grid gap-x-8 gap-y-4 text-sm outline-line-strong sm:grid-cols-2"
  >
    <slot />
    <section v-for="{ title, text } in topics" :key="title">
      <h3 class="font-bold">{{ title }}</h3>
      <p class="text-ink-muted">{{ text }}</p>
    </section>
  </div>
</template>
