<script setup lang="ts">
import { computed, watch } from 'vue'
import { type Action, action, offered, pickActions } from '../actions/action'
import { useCardActions } from '../actions/use-card-actions'
import { isFieldPlace, useCardMoves } from '../actions/use-card-moves'
import { useEffects } from '../actions/use-effects'
import { knownFace, type Place } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { type EffectDraft, useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import CardGrid from './CardGrid.vue'
import SheetActions from './SheetActions.vue'
import TableSheet from './TableSheet.vue'
import { usePicks } from './use-picks'

/** `isStack`: the cards are one stack, fanned out from its top. With a `draft`, picks are that effect's targets. */
const { places, isStack, draft } = defineProps<{
  title: string
  places: Place[]
  isStack?: boolean
  draft?: EffectDraft
}>()

const { t } = useCardsText()
const { ownSide, isOwn, send } = useTable()
const { sheet, zoomed } = useOverlays()
const { aim } = useSelection()
const { groupsFor, likeliestFor } = useCardActions()
const { move } = useCardMoves()
const effects = useEffects()
const { picked, keys, toggle, clear } = usePicks(() => places)

const isAiming = computed(() => draft !== undefined || !places.some(isOwn))
const PEELS = [
  ['toHand', 'hand'],
  ['toSideline', 'sideline'],
  ['toRemoval', 'removal'],
  ['toDeckTop', 'deck'],
] as const

/** The picked cards go straight under the top card, in the order picked. */
function reorder(): void {
  const [topKey = '', ...beneath] = places.map(({ key }) => key)
  void send({
    type: 'stack-reordered',
    instanceId: topKey,
    instanceIds: [...new Set([...keys.value, ...beneath])].reverse(),
  })
  clear()
}

function aiming(): Action[] {
  const aimed = { sourceKey: draft?.sourceKey, targetKeys: [...new Set([...(draft?.targetKeys ?? []), ...keys.value])] }
  if (picked.value.length === 0) return offered(places[0]?.zone === 'hand' && effects.randomDiscard(aimed))
  return [...effects.asksFor(aimed), action('aimEffect', () => effects.compose(aimed))]
}

const actions = computed((): Action[] => {
  if (isAiming.value) return aiming()
  if (picked.value.length === 0) return []
  // Here the top card is taken on its own, and the rest of the stack stays.
  if (isStack && picked.value.some(isFieldPlace))
    return PEELS.map(([id, zone]) => action(id, () => move(picked.value, zone, { isAlone: true })))
  return offered(...groupsFor(picked.value).flat(), isStack && places.length > 2 && action('reorder', reorder))
})
const likeliest = computed(() => {
  if (isAiming.value) return pickActions(actions.value, ['askRandomDiscard', 'askSideline', 'askRemove', 'aimEffect'])
  if (isStack) return pickActions(actions.value, ['toHand', 'toSideline', 'toRemoval', 'reorder'])
  return likeliestFor(picked.value).slice(0, 5)
})

function pick(place: Place): void {
  if (isAiming.value ? ownSide.value && effects.isInSight(place) : isOwn(place)) toggle(place)
  else zoomed.value = knownFace(place.card)
}

watch([aim, () => places.length], ([waitingAim, count]) => {
  if (waitingAim || count === 0) sheet.value = undefined
})
</script>

<template>
  <TableSheet :title="title" :key-actions="actions">
    <CardGrid :places="places" :picked="keys" @card-picked="pick" />
    <template v-if="ownSide" #footer>
      <SheetActions v-if="actions.length > 0" :likeliest="likeliest" :all="actions" />
      <p v-else class="flex min-h-9 items-center text-sm text-ink-muted pointer-coarse:min-h-11">
        {{ t(isAiming ? 'sheets.aimHint' : 'sheets.pickHint') }}
      </p>
    </template>
  </TableSheet>
</template>
