<script setup lang="ts">
import { addTo, type Amounts, amounts, only, type ReadonlyAmounts, type Resource, total } from '@playuniare/core/island'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useIslandText } from '../locales/island'
import ResourcePicker from './ResourcePicker.vue'

/** Picks exactly `count` cards out of `stock`. */
const { count } = defineProps<{
  title: string
  count: number
  stock: ReadonlyAmounts
  stockLabel?: 'inBank' | 'inHand'
  description?: string
}>()
defineEmits<{ 'cards-picked': [cards: Amounts]; closed: [] }>()
const { t } = useIslandText()
const picked = defineModel<ReadonlyAmounts>({ required: true })

/** A single card is changed by picking another. */
function add(resource: Resource, change: number): void {
  picked.value = count === 1 && change > 0 ? only(resource) : addTo(only(resource, change), picked.value)
}
</script>

<template>
  <UiDialog open :title="title" :description="description" placement="bottom" @update:open="$emit('closed')">
    <ResourcePicker
      :label="t('picked', { picked: total(picked), total: count })"
      :picked="picked"
      :can-add="(resource) => picked[resource] < stock[resource] && (count === 1 || total(picked) < count)"
      :caption-of="(resource) => (stockLabel ? t(stockLabel, { count: stock[resource] }) : t(`resources.${resource}`))"
      @added="add($event, 1)"
      @removed="add($event, -1)"
    />
    <template #footer>
      <UiButton variant="primary" :disabled="total(picked) !== count" @click="$emit('cards-picked', amounts(picked))">{{
        t('confirm')
      }}</UiButton>
    </template>
  </UiDialog>
</template>
