<script setup lang="ts">
import { chanceToDraw, faceOf, plainCard, unseenFaces } from '@playuniare/core/cards'
import { computed, ref } from 'vue'
import { byCardNumber, type Place } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { useTable } from '../state/use-table'
import CardGrid from './CardGrid.vue'
import NumberStepper from './NumberStepper.vue'
import TableSheet from './TableSheet.vue'
import { usePicks } from './use-picks'

const { t } = useCardsText()
const { ownSide, nearSeat } = useTable()
const draws = ref(1)

/** Every card that may still be in the deck. */
const candidates = computed(() => {
  const side = ownSide.value
  return side ? [...unseenFaces(side), ...side.zones.deck.flatMap((card) => card ?? [])] : []
})
const places = computed(() => {
  const kinds = new Map(candidates.value.map((face) => [face.cardNumber ?? '', face]))
  return [...kinds]
    .map(([key, face], index): Place => ({
      key,
      seat: nearSeat.value,
      zone: 'deck',
      index,
      card: plainCard({ instanceId: key, ownerId: '' }, faceOf(face), 'deck', 0),
    }))
    .sort(byCardNumber)
})
const { keys, toggle } = usePicks(() => places.value)
const chance = computed(() => (ownSide.value ? chanceToDraw(ownSide.value, keys.value, draws.value) : 0))
const copiesOf = ({ key }: Place): string =>
  t('odds.copies', { count: candidates.value.filter(({ cardNumber }) => cardNumber === key).length })
</script>

<template>
  <TableSheet :title="t('odds.title')" :description="t('odds.hint')">
    <CardGrid :places="places" :picked="keys" :caption-of="copiesOf" @card-picked="toggle" />
    <template #footer>
      <NumberStepper
        v-model="draws"
        :label="t('odds.draws')"
        :min="1"
        :max="ownSide?.zones.deck.length ?? 1"
        class="mr-auto gap-2"
      />
      <p role="status" class="flex items-center gap-2 text-sm text-ink-muted">
        {{ t('odds.atLeastOne') }}
        <strong class="w-20 text-right text-xl text-accent tabular-nums">{{
          t('odds.percent', { value: (chance * 100).toFixed(1) })
        }}</strong>
      </p>
    </template>
  </TableSheet>
</template>
