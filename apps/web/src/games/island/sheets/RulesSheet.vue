<script setup lang="ts">
import { kitOf, PRICES, PURCHASES } from '@playuniare/core/island'
import { computed } from 'vue'
import UiDialog from '@/components/UiDialog.vue'
import { useRoomText } from '@/room/locales/room'
import RuleTopics from '@/room/RuleTopics.vue'
import { useIslandText } from '../locales/island'
import { useIslandRulesText } from '../locales/island-rules'
import ResourceRow from '../ResourceRow.vue'
import { useIsland } from '../use-island'

const { t } = useIslandText()
const room = useRoomText()
const rules = useIslandRulesText()
const { island, sheet } = useIsland()
const TOPICS = ['goal', 'start', 'turn', 'building', 'seven', 'trade', 'cards', 'awards'] as const
const topics = computed(() => {
  const { pointsToWin: points, discardLimit: limit } = island.value.options
  return [...TOPICS, ...(kitOf(island.value).hasBuildingPhase ? (['between'] as const) : [])].map((topic) => ({
    title: rules.t(`${topic}.title`),
    text: rules.t(`${topic}.text`, { points, limit }),
  }))
})
</script>

<template>
  <UiDialog open :title="room.t('help')" size="lg" @update:open="sheet = undefined">
    <RuleTopics :topics="topics">
      <dl class="grid grid-cols-2 gap-1 rounded-card bg-sunken p-3">
        <template v-for="purchase in PURCHASES" :key="purchase">
          <dt class="font-semibold">{{ t(`pieces.${purchase}`) }}</dt>
          <dd><ResourceRow :cards="PRICES[purchase]" class="text-lg" /></dd>
        </template>
      </dl>
    </RuleTopics>
  </UiDialog>
</template>
