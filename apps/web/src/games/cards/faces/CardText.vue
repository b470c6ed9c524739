<script setup lang="ts">
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import { type PicturedCard, useCatalogStore } from './catalog'
import { useCardFaceText } from './locales/card-face'
import { useCardPicture } from './use-card-picture'

// A picture may be in a language that its reader does not know. A drawn face lacks only traits and rarity.
const { card } = defineProps<{ card: PicturedCard }>()
const { t } = useCardFaceText()
const catalog = useCatalogStore()
const picture = useCardPicture(() => card)
const info = computed(() => catalog.infoOf(card.cardNumber))
</script>

<template>
  <div
    v-if="info && (picture || info.traits || info.rarity)"
    data-card-text
    tabindex="0"
    class="grid content-start gap-1 overflow-y-auto overscroll-contain rounded-card bg-sunken px-3 py-2 text-sm"
  >
    <p v-if="picture" class="font-bold">{{ info.name[locale] }}</p>
    <p v-if="info.traits || info.rarity" class="flex flex-wrap gap-x-3">
      <span v-if="info.traits">
        <span class="text-ink-muted">{{ t('traits') }}</span>
        {{ info.traits.map((trait) => trait[locale]).join(' · ') }}
      </span>
      <span v-if="info.rarity">
        <span class="text-ink-muted">{{ t('rarity') }}</span> {{ info.rarity }}
      </span>
    </p>
    <template v-if="picture">
      <p v-if="info.raid">
        <b class="text-accent">{{ t('triggers.raid') }}</b> {{ info.raid[locale] }}
      </p>
      <p v-if="info.text" class="whitespace-pre-line text-ink-muted">{{ info.text[locale] }}</p>
      <p v-if="info.trigger" class="font-semibold text-accent">
        {{ t('trigger', { name: t(`triggers.${info.trigger}`) }) }}
      </p>
    </template>
  </div>
</template>
