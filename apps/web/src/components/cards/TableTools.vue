<script setup lang="ts">
import { Dices, Layers, MessageSquare } from '@lucide/vue'
import { computed } from 'vue'
import RoomMenu from '@/components/room/RoomMenu.vue'
import UndoButton from '@/components/room/UndoButton.vue'
import UiIconButton from '@/components/ui/UiIconButton.vue'
import UiMenu from '@/components/ui/UiMenu.vue'
import { useCardsText } from '@/locales/cards'
import { useChatStore } from '@/stores/chat'
import { type Action, pickActions } from './actions/action'
import { useZoneActions } from './actions/use-zone-actions'
import ActionMenuItems from './bar/ActionMenuItems.vue'
import { useOverlays } from './state/use-overlays'
import { useTable } from './state/use-table'

const { actions } = defineProps<{ actions: Action[]; hasLog: boolean }>()
const { t } = useCardsText()
const chat = useChatStore()
const { ownSide } = useTable()
const { sheet } = useOverlays()
const zoneActions = useZoneActions()

const otherGroups = computed(() => [
  ...(['hand', 'life', 'actionPoints', 'frontLine'] as const).flatMap(zoneActions),
  pickActions(actions, ['flipCoin', 'rollDie']),
])
const switchSeat = computed(() => pickActions(actions, ['switchSeat'])[0])
</script>

<template>
  <div role="toolbar" :aria-label="t('menus.tools')" class="flex items-center">
    <UndoButton is-icon-only />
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
    <UiIconButton v-if="!hasLog" :icon="MessageSquare" :label="t('menus.log')" @click="sheet = { kind: 'log' }">
      <span
        v-if="chat.unreadCount > 0"
        class="absolute top-1 right-0.5 min-w-4 rounded-full bg-accent px-1 text-2xs font-bold text-on-accent"
      >
        {{ chat.unreadCount }}
      </span>
    </UiIconButton>
    <RoomMenu><ActionMenuItems :groups="[pickActions(actions, ['guide', 'keys'])]" /></RoomMenu>
  </div>
</template>
