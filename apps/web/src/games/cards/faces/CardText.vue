<script setup lang="ts">
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import { type PicturedCard, useCatalogStore } from './catalog'
import { useCardFaceText } from './locales/card-face'

// A picture may be in a language that its reader does not know. A drawn face has the text on it already.
const { card } = defineProps<{ card: PicturedCard }>()
const { t } = useCardFaceText()
const catalog = useCatalogStore()
const info = computed(() => (catalog.requestImage(card) ? catalog.infoOf(card.cardNumber) : undefined))
</script>

<template>
  <div
    v-if="info"
    data-card-text
    tabindex="0"
    class="grid content-start gap-1 overflow-y-auto overscroll-contain rounded-card bg-sunken px-3 py-2 text-sm"
  >
    <p class="font-bold">{{ info.name[locale] }}</p>
    <p v-if="info.raid">
      <b class="text-accent">{{ t('triggers.raid') }}</b> {{ info.raid[locale] }}
    </p>
    <p v-if="info.text" class="whitespace-pre-line text-ink-muted">{{ info.text[locale] }}</p>
    <p v-if="info.trigger" class="font-semibold text-accent">
      {{ t('trigger', { name: t(`triggers.${info.trigger}`) }) }}
    </p>
  </div>
</template>
