<script setup lang="ts">
import { isSampleCard } from '@playuniare/core/decks'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import { artOf, kindOf, serialOf } from './card-art'
import { useCatalogStore } from './catalog'
import { useCardFaceText } from './locales/card-face'
import { TRIGGER_LOOKS } from './trigger-looks'

/** A drawn face large enough to read, with its rules as real text. */
const { cardNumber } = defineProps<{ cardNumber: string }>()
const { t } = useCardFaceText()
const catalog = useCatalogStore()

const info = computed(() => catalog.infoOf(cardNumber))
const kind = computed(() => kindOf(cardNumber, info.value))
const serial = computed(() => serialOf(cardNumber, info.value))
const art = computed(() => artOf(cardNumber, info.value))
const style = computed(() => ({
  ...Object.fromEntries(Object.entries(art.value.colors).map(([name, color]) => [`--${name}`, color])),
  '--frame-stops': art.value.frameStops.map(([share, color]) => `${color} ${share * 100}%`).join(),
}))
const text = computed(() => info.value?.text?.[locale.value])
const hasRules = computed(() => Boolean(text.value ?? info.value?.raid ?? info.value?.trigger))
// Hangul and kana are about twice as wide as Latin letters.
const textScale = computed(() => {
  const width = (text.value ?? '').replace(/[\u3000-\ud7af]/g, '..').length + (info.value?.raid ? 50 : 0)
  return Math.min(1, Math.sqrt(150 / Math.max(width, 1)))
})
</script>

<template>
  <div class="face" :class="{ 'has-rules': hasRules }" :style="style">
    <div class="art" :style="{ backgroundImage: `url(${art.sky})` }">
      <div class="figure" :style="{ backgroundImage: `url(${art.figure})` }" />
    </div>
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
    <div class="name">
      <span>{{ catalog.nameOf(cardNumber) }}</span>
    </div>
    <div v-if="hasRules && info" class="rules" :style="{ '--text-scale': textScale }">
      <p v-if="info.raid">
        <b class="tag" :style="{ background: TRIGGER_LOOKS.raid.color }">{{ t('triggers.raid') }}</b>
        {{ info.raid[locale] }}
      </p>
      <p class="text">{{ text }}</p>
      <p v-if="info.trigger" class="trigger-text">
        <b class="tag" :style="{ background: TRIGGER_LOOKS[info.trigger].color }">{{
          t('trigger', { name: t(`triggers.${info.trigger}`) })
        }}</b>
        {{ isSampleCard(cardNumber) ? t(`sampleTriggers.${info.trigger}`) : '' }}
      </p>
    </div>
    <b v-if="serial" class="serial">{{ serial }}</b>
    <div v-else-if="info && kind !== 'action-point'" class="footer">
      <b v-if="info.bp !== undefined" class="bp">
        <small>{{ t('bp') }}</small>{{ info.bp }}
      </b>
      <b v-else-if="kind" class="kind">{{ t(`kinds.${kind}`) }}</b>
      <span class="number">{{ cardNumber }}</span>
    </div>
  </div>
</template>

<style scoped src="./detailed-face.css" />
