<script setup lang="ts">
import { type Amounts, amounts, type ReadonlyAmounts, total } from '@playuniare/core/island'
import { reactive } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useIslandText } from '../locales/island'
import ResourcePicker from './ResourcePicker.vue'

/** Picks exactly `count` cards out of `stock`. */
defineProps<{ title: string; count: number; stock: ReadonlyAmounts; stockLabel: 'inBank' | 'inHand' }>()
defineEmits<{ 'cards-picked': [cards: Amounts]; closed: [] }>()
const { t } = useIslandText()
const picked = reactive(amounts())
</script>

<template>
  <UiDialog open :title="title" placement="bottom" @update:open="$emit('closed')">
    <ResourcePicker
      :label="t('picked', { picked: total(picked), total: count })"
      :picked="picked"
      :can-add="(resource) => picked[resource] < stock[resource] && total(picked) < count"
      :caption-of="(resource) => t(stockLabel, { count: stock[resource] })"
      @added="picked[$event]++"
      @removed="picked[$event]--"
    />
    <template #footer>
      <UiButton variant="primary" :disabled="total(picked) !== count" @click="$emit('cards-picked', amounts(picked))">{{
        t('confirm')
      }}</UiButton>
    </template>
  </UiDialog>
</template>
