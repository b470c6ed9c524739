<script setup lang="ts">
import { Languages } from '@lucide/vue'
import { computed } from 'vue'
import { locale, LOCALES } from '@/platform/locales/i18n'
import UiButton from './UiButton.vue'

/** Offers the other language under its own name, for a reader who cannot read this one. */
const other = computed(() => LOCALES.find(({ value }) => value !== locale.value))
</script>

<template>
  <UiButton v-if="other" variant="ghost" size="sm" :icon="Languages" :lang="other.value" @click="locale = other.value">
    {{ other.label }}
  </UiButton>
</template>
