<script setup lang="ts">
import { lookedAt } from '@playuniare/core/cards'
import { partition } from 'es-toolkit'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiTextField from '@/components/UiTextField.vue'
import { action, offered, pickActions } from '../actions/action'
import { useCardActions } from '../actions/use-card-actions'
import { DECK_BOTTOM, useCardMoves } from '../actions/use-card-moves'
import { cardNameOf } from '../board/describe-place'
import { byCardNumber, type Place } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { useTable } from '../state/use-table'
import CardGrid from './CardGrid.vue'
import SheetActions from './SheetActions.vue'
import TableSheet from './TableSheet.vue'
import { usePicks } from './use-picks'

const { t } = useCardsText()
const { ownSide, nearSeat, places: everyPlace, send } = useTable()
const { groupsFor } = useCardActions()
const { move } = useCardMoves()
const query = ref('')

const kind = computed(() => ownSide.value?.look?.kind ?? 'top')
const isSearch = computed(() => kind.value === 'search')
const places = computed(() => {
  const cards = ownSide.value ? lookedAt(ownSide.value, nearSeat.value) : []
  const inOrder = cards.flatMap(({ instanceId }) => everyPlace.value.get(instanceId) ?? [])
  return isSearch.value ? inOrder.sort(byCardNumber) : inOrder
})
const { picked, keys, toggle, clear } = usePicks(() => places.value)

function reorder(): void {
  const instanceIds = [...new Set([...keys.value, ...places.value.map(({ key }) => key)])]
  void send({ type: 'look-reordered', instanceIds })
  clear()
}

function takeAndBottom(): void {
  const [taken, rest] = partition(places.value, ({ key }) => keys.value.includes(key))
  move(taken, 'hand', { isShown: true })
  move(rest, 'deck', DECK_BOTTOM)
}

const actions = computed(() => {
  if (picked.value.length === 0) return []
  // The deck is shuffled after a search, so moving a card to its top or bottom would do nothing.
  const pointless = isSearch.value ? ['flip', 'point', 'toDeckTop', 'toDeckBottom'] : ['point']
  const ofCards = groupsFor(picked.value)
    .flat()
    .filter(({ id }) => !pointless.includes(id))
  const hasRest = kind.value === 'top' && picked.value.length < places.value.length
  return offered(
    hasRest && action('takeAndBottom', takeAndBottom),
    ...ofCards,
    !isSearch.value && action('reorder', reorder),
  )
})
const likeliest = computed(() =>
  pickActions(
    actions.value,
    kind.value === 'life'
      ? ['reorder', 'toHand', 'toSideline']
      : ['takeAndBottom', 'toHandShown', 'toHand', 'toDeckTop', 'toDeckBottom', 'toSideline'],
  ),
)
const position = ({ index }: Place): string => (index === 0 ? t('sheets.top') : String(index + 1))

function matchesQuery(place: Place): boolean {
  return `${cardNameOf(place)} ${place.card?.cardNumber}`.toLowerCase().includes(query.value.trim().toLowerCase())
}
</script>

<template>
  <TableSheet
    :title="t(`sheets.looks.${kind}`, { count: places.length })"
    :description="t(isSearch ? 'sheets.searchHint' : 'sheets.lookHint')"
    :key-actions="actions"
  >
    <div v-if="isSearch && places.length > 12" class="mb-3 px-1 pointer-coarse:hidden">
      <UiTextField v-model="query" :label="t('sheets.filter')" />
    </div>
    <CardGrid
      :places="places.filter(matchesQuery)"
      :picked="keys"
      :caption-of="isSearch ? undefined : position"
      @card-picked="toggle"
    />
    <template #footer>
      <SheetActions v-if="picked.length > 0" :likeliest="likeliest" :all="actions" />
      <template v-else>
        <UiButton v-if="kind === 'top'" size="sm" @click="move(places, 'deck', DECK_BOTTOM)">{{
          t('sheets.restToBottom')
        }}</UiButton>
        <UiButton size="sm" variant="primary" @click="send({ type: 'look-ended' })">
          {{ t(isSearch ? 'sheets.shuffleAndClose' : 'sheets.leaveAsIs') }}
        </UiButton>
      </template>
    </template>
  </TableSheet>
</template>
