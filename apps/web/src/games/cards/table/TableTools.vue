<script setup lang="ts">
import { Dices, Layers } from '@lucide/vue'
import { computed } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import RoomTools from '@/room/RoomTools.vue'
import { type Action, pickActions } from './actions/action'
import { keySections } from './actions/keymap'
import { useZoneActions } from './actions/use-zone-actions'
import ActionMenuItems from './bar/ActionMenuItems.vue'
import { useCardHelpText } from './locales/card-help'
import { useCardsText } from './locales/cards'
import TableLog from './log/TableLog.vue'
import { useOverlays } from './state/use-overlays'
import { useTable } from './state/use-table'

const { actions } = defineProps<{ actions: Action[]; hasLog: boolean }>()
const { t } = useCardsText()
const help = useCardHelpText()
const { ownSide } = useTable()
const { isGuideOpen } = useOverlays()
const zoneActions = useZoneActions()

const otherGroups = computed(() => [
  ...(['hand', 'life', 'actionPoints', 'frontLine'] as const).flatMap(zoneActions),
  pickActions(actions, ['startTurn', 'flipCoin', 'rollDie']),
])
const switchSeat = computed(() => pickActions(actions, ['switchSeat'])[0])
</script>

<template>
  <RoomTools
    :keys="keySections()"
    :keys-hint="help.t('keys.hint')"
    has-undo
    :has-help="!!ownSide"
    @help-requested="isGuideOpen = true"
  >
    <template v-if="ownSide">
      <UiMenu v-if="ownSide.zones.deck.length > 0">
        <template #trigger><UiIconButton :icon="Layers" :label="t('menus.deck')" /></template>
        <ActionMenuItems :groups="zoneActions('deck')" />
      </UiMenu>
      <UiMenu>
        <template #trigger><UiIconButton :icon="Dices" :label="t('menus.other')" /></template>
        <ActionMenuItems :groups="otherGroups" />
      </UiMenu>
    </template>
    <UiIconButton v-if="switchSeat" :icon="switchSeat.icon" :label="switchSeat.label" @click="switchSeat.run" />
    <template v-if="!hasLog" #log><TableLog class="flex-1" /></template>
  </RoomTools>
</template>
