<script setup lang="ts">
import { baseNumberOf, isSampleCard } from '@playuniare/core/decks'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import { artOf, kindOf, serialOf } from './card-art'
import { type PicturedCard, useCatalogStore } from './catalog'
import { nameScaleOf, rulesScaleOf } from './lettering'
import { useCardFaceText } from './locales/card-face'
import { TRIGGER_ICONS } from './trigger-icons'
import { useCardPicture } from './use-card-picture'

const { card, isDetailed } = defineProps<{
  /** Showing a card fetches its image, so it must be one that the viewer may know. */
  card: PicturedCard
  /** For a card large enough to read: the whole picture, or smaller figures and its rules. */
  isDetailed?: boolean
}>()
const { t } = useCardFaceText()
const catalog = useCatalogStore()

// The drawn face stays until the image has arrived, so a slow or missing one never leaves a gap.
const imageUrl = useCardPicture(
  () => card,
  () => isDetailed,
)
const info = computed(() => catalog.infoOf(card.cardNumber))
const name = computed(() => catalog.nameOf(card.cardNumber))
const kind = computed(() => kindOf(card.cardNumber, info.value))
const serial = computed(() => serialOf(card.cardNumber, info.value))
const art = computed(() => artOf({ cardNumber: card.cardNumber, kind: kind.value, color: info.value?.color }))
const text = computed(() => info.value?.text?.[locale.value])
const hasRules = computed(() => isDetailed && Boolean(text.value ?? info.value?.raid ?? info.value?.trigger))
const title = computed(() => {
  if (isDetailed) return name.value
  if (kind.value === 'action-point') return t('ap')
  return serial.value ? baseNumberOf(card.cardNumber).slice(0, -serial.value.length - 1) : name.value
})
</script>

<template>
  <div
    class="@container relative card-shape"
    :role="isDetailed && !imageUrl ? undefined : 'img'"
    :aria-label="isDetailed && !imageUrl ? undefined : name"
    :data-card-number="card.cardNumber"
    :style="imageUrl && { backgroundImage: `url(${JSON.stringify(imageUrl)})` }"
  >
    <div
      v-if="!imageUrl"
      class="face"
      :class="[
        isDetailed ? 'detailed' : 'compact',
        kind,
        { colored: info?.color, raider: info?.raid, 'has-rules': hasRules },
      ]"
      :style="art"
    >
      <div class="art" data-art>
        <b v-if="info?.raid && !isDetailed" class="raid-tab">{{ t('triggers.raid') }}</b>
        <b v-if="serial && !isDetailed" class="serial-tab">{{ serial }}</b>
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
      <div class="name" :style="{ '--scale': nameScaleOf(title) }">
        <span>{{ title }}</span>
      </div>
      <div v-if="hasRules && info" class="rules" :style="{ '--scale': rulesScaleOf(text ?? '', Boolean(info.raid)) }">
        <p v-if="info.raid">
          <b class="tag" data-trigger="raid">{{ t('triggers.raid') }}</b>
          {{ info.raid[locale] }}
        </p>
        <p class="text">{{ text }}</p>
        <p v-if="info.trigger" class="trigger-text">
          <b class="tag" :data-trigger="info.trigger">{{ t('trigger', { name: t(`triggers.${info.trigger}`) }) }}</b>
          {{ isSampleCard(card.cardNumber) ? t(`sampleTriggers.${info.trigger}`) : '' }}
        </p>
      </div>
      <b v-if="serial" class="serial">{{ serial }}</b>
      <div v-else-if="info && kind !== 'action-point'" class="footer">
        <b v-if="info.bp !== undefined" class="bp">
          <small v-if="isDetailed">{{ t('bp') }}</small>{{ info.bp }}
        </b>
        <b v-else-if="kind" class="kind">{{ t(`kinds.${kind}`) }}</b>
        <span v-if="isDetailed" class="number">{{ card.cardNumber }}</span>
        <component
          :is="TRIGGER_ICONS[info.trigger]"
          v-else-if="info.trigger"
          class="trigger-icon"
          :data-trigger="info.trigger"
          :stroke-width="3"
        />
      </div>
    </div>
  </div>
</template>

<style scoped src="./face-colors.css" />
<style scoped src="./card-face.css" />
