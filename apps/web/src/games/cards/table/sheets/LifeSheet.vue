<script setup lang="ts">
import { computed, watch } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { pickActions } from '../actions/action'
import { useCardActions } from '../actions/use-card-actions'
import { useTurnActions } from '../actions/use-table-actions'
import { useZoneActions } from '../actions/use-zone-actions'
import ActionButton from '../bar/ActionButton.vue'
import { type Place, placesIn } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import CardGrid from './CardGrid.vue'
import SheetActions from './SheetActions.vue'
import TableSheet from './TableSheet.vue'

const { seat } = defineProps<{ seat: number }>()
const { t } = useCardsText()
const { table, ownSide, isOwn, seatName, send } = useTable()
const { sheet } = useOverlays()
const { groupsFor } = useCardActions()
const turnActions = useTurnActions()
const zoneActions = useZoneActions()

const places = computed(() => placesIn(table.value, seat, 'life'))
const marked = computed(() => places.value.filter(({ index }) => table.value.seats[seat]?.markedLife.includes(index)))
const moves = computed(() => groupsFor(marked.value).flat())
const main = computed(
  () => pickActions([...turnActions.value, ...zoneActions('life').flat()], ['checkLife', 'lookLife'])[0],
)

function mark(place: Place): void {
  if (ownSide.value)
    void send({ type: 'life-marked', seat, index: place.index, isMarked: !marked.value.includes(place) })
}

// The sheet closes when the life changes, so that the card that was turned up can be seen on the table.
watch(
  () => places.value.length,
  () => (sheet.value = undefined),
)
</script>

<template>
  <TableSheet
    size="lg"
    :title="t('sheets.zone', { name: seatName(seat), zone: t('zones.life'), count: places.length })"
    :description="ownSide && t(isOwn({ seat }) ? 'sheets.ownLifeHint' : 'sheets.lifeHint')"
    :key-actions="main ? [main] : []"
  >
    <CardGrid
      class="[--grid-card:4.5rem] sm:[--grid-card:5.5rem]"
      :places="places"
      :picked="marked.map(({ key }) => key)"
      is-marking
      @card-picked="mark"
    />
    <template v-if="ownSide" #footer>
      <template v-if="isOwn({ seat })">
        <SheetActions :likeliest="pickActions(moves, ['toHand'])" :all="moves" />
        <ActionButton v-if="main" :action="main" :is-primary="marked.length > 0" />
      </template>
      <UiButton v-else size="sm" variant="primary" @click="sheet = undefined">{{ t('sheets.done') }}</UiButton>
    </template>
  </TableSheet>
</template>
