<script setup lang="ts">
import { baseNumberOf, isActionPoint, isSampleCard } from '@playuniare/core/decks'
import { computed } from 'vue'
import { useCardFaceText } from '@/locales/card-face'
import { locale } from '@/locales/i18n'
import { useCatalogStore } from '@/stores/catalog'
import { artOf } from './card-art'
import { TRIGGER_ICONS } from './trigger-icons'

const { cardNumber, isDetailed } = defineProps<{
  cardNumber: string
  isDetailed?: boolean
  /** The picture alone: words that small cannot be read, and cost the most to lay out. */
  isThumbnail?: boolean
}>()
const { t } = useCardFaceText()
const catalog = useCatalogStore()

const info = computed(() => catalog.infoOf(cardNumber))
const kind = computed(() => (cardNumber === 'AP' || isActionPoint(cardNumber) ? 'action-point' : info.value?.kind))
const art = computed(() => artOf(cardNumber, kind.value, info.value?.color))
const isBare = computed(() => !info.value && !kind.value && cardNumber !== 'BLANK')
const text = computed(() => info.value?.text?.[locale.value])
const hasRules = computed(() => isDetailed && Boolean(text.value ?? info.value?.raid ?? info.value?.trigger))
/** A card known only by number shows the part that tells it from its neighbours large. */
const serial = computed(() => cardNumber.slice(cardNumber.lastIndexOf('-') + 1))
const title = computed(() => {
  if (kind.value === 'action-point' && !isDetailed) return t('ap')
  return isBare.value && !isDetailed
    ? baseNumberOf(cardNumber).slice(0, -serial.value.length - 1)
    : catalog.nameOf(cardNumber)
})
// Hangul and kana are about twice as wide as Latin letters.
const textScale = computed(() => {
  const width = (text.value ?? '').replace(/[\u3000-\ud7af]/g, '..').length + (info.value?.raid ? 50 : 0)
  return Math.min(1, Math.sqrt(150 / Math.max(width, 1)))
})
</script>

<template>
  <div
    class="face"
    :class="[kind, { detailed: isDetailed, 'has-rules': hasRules, 'is-raid': info?.raid }]"
    :style="art.style"
    v-bind="isDetailed ? {} : { role: 'img', 'aria-label': catalog.nameOf(cardNumber) }"
  >
    <div class="art">
      <div class="figure" :style="{ backgroundImage: `url(${art.figure})` }" />
      <span v-if="info?.raid && !isDetailed && !isThumbnail" class="raid-mark">{{ t('triggers.raid') }}</span>
    </div>
    <template v-if="!isThumbnail">
      <div v-if="info?.energyCost !== undefined" class="costs">
        <b class="energy-cost" role="img" :aria-label="t('energyCost', { count: info.energyCost })">{{
          info.energyCost
        }}</b>
        <b v-if="info.apCost !== undefined" class="ap-cost">{{ t('apCost', { count: info.apCost }) }}</b>
      </div>
      <span
        v-if="info?.generatedEnergy"
        class="energy"
        role="img"
        :aria-label="t('generatedEnergy', { count: info.generatedEnergy })"
      >
        <i v-for="pip in Math.min(info.generatedEnergy, 4)" :key="pip" />
      </span>
      <b v-if="isBare && !isDetailed" class="corner">{{ serial }}</b>
      <div class="name">
        <span>{{ title }}</span>
      </div>
      <div v-if="hasRules && info" class="rules" :style="{ '--text-scale': textScale }">
        <p v-if="info.raid">
          <b class="tag raid">{{ t('triggers.raid') }}</b> {{ info.raid[locale] }}
        </p>
        <p class="text">{{ text }}</p>
        <p v-if="info.trigger" class="trigger-text">
          <b class="tag" :class="info.trigger">{{ t('trigger', { name: t(`triggers.${info.trigger}`) }) }}</b>
          {{ isSampleCard(cardNumber) ? t(`sampleTriggers.${info.trigger}`) : '' }}
        </p>
      </div>
      <b v-if="isBare" class="serial">{{ serial }}</b>
      <div v-else-if="info && kind !== 'action-point'" class="footer">
        <b v-if="info.bp !== undefined" class="bp">
          <small v-if="isDetailed">{{ t('bp') }}</small>{{ info.bp }}
        </b>
        <b v-else-if="kind" class="kind">{{ t(`kinds.${kind}`) }}</b>
        <span v-if="isDetailed" class="number">{{ cardNumber }}</span>
        <b v-else-if="info.trigger" class="tag" :class="info.trigger">
          <component :is="TRIGGER_ICONS[info.trigger]" aria-hidden="true" />
        </b>
      </div>
    </template>
  </div>
</template>

<style scoped src="./drawn-face.css" />
