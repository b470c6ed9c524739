<script setup lang="ts">
import { PRICES } from '@playuniare/core/island'
import UiDialog from '@/components/ui/UiDialog.vue'
import { useIslandText } from '@/locales/island'
import { useIslandRulesText } from '@/locales/island-rules'
import ResourceRow from '../ResourceRow.vue'
import { useIsland } from '../use-island'
import { PURCHASES } from '../use-keys'

const { t } = useIslandText()
const rules = useIslandRulesText()
const { island, sheet } = useIsland()
const TOPICS = ['goal', 'start', 'turn', 'building', 'seven', 'trade', 'cards', 'awards', 'keys'] as const
</script>

<template>
  <UiDialog open :title="t('rules')" size="lg" @update:open="sheet = undefined">
    <div
      tabindex="0"
      role="group"
      :aria-label="t('rules')"
      class="grid gap-x-8 gap-y-4 text-sm outline-offset-4 sm:grid-cols-2"
    >
      <dl class="grid grid-cols-2 gap-1 rounded-card bg-sunken p-3">
        <template v-for="purchase in PURCHASES" :key="purchase">
          <dt class="font-semibold">{{ t(`pieces.${purchase}`) }}</dt>
          <dd><ResourceRow :cards="PRICES[purchase]" class="text-lg" /></dd>
        </template>
      </dl>
      <section v-for="topic in TOPICS" :key="topic">
        <h3 class="font-bold">{{ rules.t(`${topic}.title`) }}</h3>
        <p class="text-ink-muted">
          {{ rules.t(`${topic}.text`, { points: island.options.pointsToWin, limit: island.options.discardLimit }) }}
        </p>
      </section>
    </div>
  </UiDialog>
</template>
