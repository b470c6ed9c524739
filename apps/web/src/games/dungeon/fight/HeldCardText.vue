<script setup lang="ts">
import { type Card, cardName, cardText, type Holder } from '@playuniare/core/dungeon'
import { locale } from '@/platform/locales/i18n'

defineProps<{ card: Card; holder: Holder }>()
</script>

<template>
  <p data-held-text class="text-sm/4">
    <b class="text-accent-strong">{{ cardName(card, locale) }}</b> · {{ cardText(card, locale, holder).join(' ') }}
  </p>
</template>
