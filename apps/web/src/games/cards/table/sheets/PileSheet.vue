<script setup lang="ts">
import { computed, watch } from 'vue'
import { type Action, action, pickActions } from '../actions/action'
import { useCardActions } from '../actions/use-card-actions'
import { isFieldPlace, useCardMoves } from '../actions/use-card-moves'
import { knownFace, type Place } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import CardGrid from './CardGrid.vue'
import SheetActions from './SheetActions.vue'
import TableSheet from './TableSheet.vue'
import { usePicks } from './use-picks'

/** `isStack`: the cards are one stack, fanned out from its top. */
const { places, isStack } = defineProps<{ title: string; places: Place[]; isStack?: boolean }>()

const { t } = useCardsText()
const { isOwn } = useTable()
const { sheet, zoomed } = useOverlays()
const { aim } = useSelection()
const { groupsFor, likeliestFor } = useCardActions()
const { move } = useCardMoves()
const { picked, keys, toggle } = usePicks(() => places)

const canMove = computed(() => places.some(isOwn))
const PEELS = [
  ['toHand', 'hand'],
  ['toSideline', 'sideline'],
  ['toRemoval', 'removal'],
  ['toDeckTop', 'deck'],
] as const

// Here the top card is taken on its own, and the rest of the stack stays.
const actions = computed((): Action[] =>
  isStack && picked.value.some(isFieldPlace)
    ? PEELS.map(([id, zone]) => action(id, () => move(picked.value, zone, { isAlone: true })))
    : groupsFor(picked.value).flat(),
)
const likeliest = computed(() =>
  isStack
    ? pickActions(actions.value, ['toHand', 'toSideline', 'toRemoval', 'flip'])
    : likeliestFor(picked.value).slice(0, 5),
)

function pick(place: Place): void {
  if (canMove.value) toggle(place)
  else zoomed.value = knownFace(place.card)
}

watch([aim, () => places.length], ([isAiming, count]) => {
  if (isAiming || count === 0) sheet.value = undefined
})
</script>

<template>
  <TableSheet :title="title" :key-actions="actions">
    <CardGrid :places="places" :picked="keys" @card-picked="pick" />
    <template v-if="canMove" #footer>
      <SheetActions v-if="picked.length > 0" :likeliest="likeliest" :all="actions" />
      <p v-else class="flex min-h-9 items-center text-sm text-ink-muted pointer-coarse:min-h-11">
        {{ t('sheets.pickHint') }}
      </p>
    </template>
  </TableSheet>
</template>
