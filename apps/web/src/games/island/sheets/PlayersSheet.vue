<script setup lang="ts">
import { at } from '@playuniare/core/island'
import { computed } from 'vue'
import UiDialog from '@/components/UiDialog.vue'
import UiSwitch from '@/components/UiSwitch.vue'
import { useRoomStore } from '@/room/store'
import { useIslandText } from '../locales/island'
import { useTradeText } from '../locales/trade'
import IslandSummary from '../summary/IslandSummary.vue'
import { useIsland } from '../use-island'

const { t } = useIslandText()
const tradeText = useTradeText()
const store = useRoomStore()
const { island, ownSeat, sheet, send } = useIsland()
const opponents = computed(() => island.value.order.filter((seat) => seat !== ownSeat.value))
</script>

<template>
  <UiDialog
    open
    :title="t('players')"
    :description="t('goal', { count: island.options.pointsToWin })"
    @update:open="sheet = undefined"
  >
    <IslandSummary tabindex="0" class="outline-none" />
    <section v-if="ownSeat !== undefined" class="mt-4">
      <h3 class="eyebrow">{{ tradeText.t('takeFrom') }}</h3>
      <UiSwitch
        v-for="from in opponents"
        :key="from"
        :model-value="!at(island.players, ownSeat).muted.includes(from)"
        :label="store.nameOf(from)"
        @update:model-value="send({ type: 'offers-muted', from, isMuted: !$event })"
      />
    </section>
  </UiDialog>
</template>
