<script setup lang="ts">
import { cardKeywords, type CardName } from '@playuniare/core/dungeon'
import { locale } from '@/platform/locales/i18n'

defineProps<{ card: CardName }>()
</script>

<template>
  <p v-for="{ id, name, text } in cardKeywords(card, locale)" :key="id" class="text-ink-muted">
    <b class="text-ink">{{ name }}</b> · {{ text }}
  </p>
</template>
