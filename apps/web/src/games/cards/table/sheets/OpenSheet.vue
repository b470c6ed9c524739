<script setup lang="ts">
import { cardsBeneath, type Zone } from '@playuniare/core/cards'
import { computed, watch } from 'vue'
import UiMenu from '@/components/UiMenu.vue'
import { isFieldPlace } from '../actions/use-card-moves'
import ActionMenuItems from '../bar/ActionMenuItems.vue'
import { type Place, placesIn } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import BoostSheet from './BoostSheet.vue'
import CountSheet from './CountSheet.vue'
import EffectSheet from './EffectSheet.vue'
import HandLimitSheet from './HandLimitSheet.vue'
import LifeSheet from './LifeSheet.vue'
import LookSheet from './LookSheet.vue'
import MarksSheet from './MarksSheet.vue'
import OddsSheet from './OddsSheet.vue'
import OpenHandSheet from './OpenHandSheet.vue'
import PileSheet from './PileSheet.vue'
import ZoomedCard from './ZoomedCard.vue'

const { t } = useCardsText()
const { table, places, seatName } = useTable()
const { sheet, menu, zoomed } = useOverlays()
const { aim, clear } = useSelection()
watch(sheet, (opened) => opened && !('key' in opened) && clear())

const subject = computed(() => (sheet.value && 'key' in sheet.value ? places.value.get(sheet.value.key) : undefined))
const stack = computed((): Place[] => {
  const top = subject.value
  const side = top && table.value.seats[top.seat]
  if (!side || !top.card) return []
  return [
    top,
    ...cardsBeneath(side, top.card)
      .flatMap(({ instanceId }) => places.value.get(instanceId) ?? [])
      .reverse(),
  ]
})

// A sheet whose card or stack has gone is closed for good, so that an undo does not open it again.
watch([subject, stack], () => {
  const opened = sheet.value
  if (
    opened &&
    'key' in opened &&
    (opened.kind === 'stack' ? stack.value.length < 2 : !subject.value || !isFieldPlace(subject.value))
  )
    sheet.value = undefined
})

// A menu at a point has no button to give the focus back to, so the card that had it gets it.
watch(menu, (opened, _, onClosed) => {
  const focused = document.activeElement
  if (opened && focused instanceof HTMLElement)
    onClosed(() => requestAnimationFrame(() => document.activeElement === document.body && focused.focus()))
})

function zoneTitle({ seat, zone }: { seat: number; zone: Zone }): string {
  return t('sheets.zone', {
    name: seatName(seat),
    zone: t(`zones.${zone}`),
    count: placesIn(table.value, seat, zone).length,
  })
}
</script>

<template>
  <template v-if="sheet && !aim">
    <PileSheet
      v-if="sheet.kind === 'zone'"
      :title="zoneTitle(sheet)"
      :places="placesIn(table, sheet.seat, sheet.zone)"
      :draft="sheet.draft"
    />
    <PileSheet
      v-else-if="sheet.kind === 'stack' && stack.length > 1"
      :title="t('sheets.stack')"
      :places="stack"
      is-stack
    />
    <LifeSheet v-else-if="sheet.kind === 'life'" :seat="sheet.seat" />
    <MarksSheet v-else-if="sheet.kind === 'marks' && subject" :place="subject" />
    <BoostSheet v-else-if="sheet.kind === 'boost' && subject" :place="subject" />
    <EffectSheet v-else-if="sheet.kind === 'effect'" :draft="sheet.draft" />
    <CountSheet v-else-if="sheet.kind === 'count'" :purpose="sheet.purpose" />
    <LookSheet v-else-if="sheet.kind === 'look'" />
    <HandLimitSheet v-else-if="sheet.kind === 'hand-limit'" />
    <OpenHandSheet v-else-if="sheet.kind === 'open-hand'" />
    <OddsSheet v-else-if="sheet.kind === 'odds'" />
  </template>
  <UiMenu v-if="menu" :key="`${menu.at.x} ${menu.at.y}`" open :at="menu.at" @update:open="menu = undefined">
    <ActionMenuItems :groups="menu.groups" />
  </UiMenu>
  <ZoomedCard v-if="zoomed" :face="zoomed" @closed="zoomed = undefined" />
</template>
