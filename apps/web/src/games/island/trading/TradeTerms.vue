<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import type { Terms } from '@playuniare/core/island'
import { useTradeText } from '../locales/trade'
import ResourceRow from '../ResourceRow.vue'

/** With `isOwn`, the terms are the reader's: red what they give up, and green what they get. */
defineProps<{ terms: Terms; isOwn?: boolean }>()
const { t } = useTradeText()
</script>

<template>
  <span class="inline-flex flex-wrap items-center gap-x-1 text-lg leading-none" data-terms>
    <span class="inline-flex items-center gap-0.5">
      <b v-if="isOwn" class="text-sm text-danger" role="img" :aria-label="t('give')">−</b>
      <ResourceRow :cards="terms.give" :has-any-card="terms.anyCard === 'give'" />
    </span>
    <span class="inline-flex items-center gap-0.5">
      <b v-if="isOwn" class="text-sm text-success" role="img" :aria-label="t('get')">+</b>
      <ArrowRight v-else class="size-3.5" role="img" :aria-label="t('wants')" />
      <ResourceRow :cards="terms.get" :has-any-card="terms.anyCard === 'get'" />
    </span>
  </span>
</template>
