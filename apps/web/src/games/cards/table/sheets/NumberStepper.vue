<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { useCardsText } from '../locales/cards'

const { step = 1, format = String } = defineProps<{
  label: string
  min: number
  max: number
  step?: number
  format?: (value: number) => string
}>()
const value = defineModel<number>({ required: true })
const { t } = useCardsText()
</script>

<template>
  <div role="group" :aria-label="label" class="flex items-center gap-1">
    <span class="flex-1 text-sm">{{ label }}</span>
    <UiIconButton
      :icon="Minus"
      :label="t('sheets.less', { label })"
      variant="secondary"
      :disabled="value <= min"
      @click="value -= step"
    />
    <output class="w-16 text-center font-bold tabular-nums">{{ format(value) }}</output>
    <UiIconButton
      :icon="Plus"
      :label="t('sheets.more', { label })"
      variant="secondary"
      :disabled="value >= max"
      @click="value += step"
    />
  </div>
</template>
