<script setup lang="ts">
import { at, checkCardPlay, type Development, DEVELOPMENTS } from '@playuniare/core/island'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useIslandText } from '../locales/island'
import { DEVELOPMENT_ICONS } from '../looks'
import { useIsland } from '../use-island'

const { seat } = defineProps<{ seat: number }>()
const { t, lookUp } = useIslandText()
const { island, ownSeat, sheet, send } = useIsland()

const rows = computed(() =>
  DEVELOPMENTS.map((card) => {
    const count = at(island.value.players, seat).cards.filter((held) => held === card).length
    const refusal = card === 'victoryPoint' ? undefined : checkCardPlay(island.value, seat, card)
    return {
      card,
      count,
      isPlayable: card !== 'victoryPoint' && ownSeat.value !== undefined,
      obstacle: refusal && lookUp(`refusals.${refusal.reason}`),
    }
  }),
)

function play(card: Development): void {
  sheet.value = card === 'plenty' || card === 'monopoly' ? card : undefined
  if (!sheet.value) void send({ type: card === 'knight' ? 'knight-played' : 'road-building-played' })
}
</script>

<template>
  <UiDialog
    open
    :title="t('cards.title')"
    :description="t('cards.left', { count: island.deck.length })"
    @update:open="sheet = undefined"
  >
    <ul class="grid gap-2">
      <li
        v-for="{ card, count, isPlayable, obstacle } in rows"
        :key="card"
        class="flex items-center gap-3 rounded-card p-2"
        :class="{ 'bg-raised': count > 0 }"
      >
        <component
          :is="DEVELOPMENT_ICONS[card]"
          class="size-10 shrink-0"
          :class="count > 0 ? 'text-accent' : 'text-ink-faint'"
          aria-hidden="true"
        />
        <p class="flex-1 text-sm">
          <b>{{ t(`cards.names.${card}`) }} {{ count > 0 ? `×${count}` : '' }}</b>
          <span class="block text-ink-muted">{{ t(`cards.texts.${card}`) }}</span>
          <span v-if="count > 0 && obstacle" class="block text-xs text-warning">{{ obstacle }}</span>
        </p>
        <UiButton
          v-if="count > 0 && isPlayable"
          variant="primary"
          size="sm"
          :disabled="obstacle !== undefined"
          @click="play(card)"
          >{{ t('cards.play') }}</UiButton
        >
      </li>
    </ul>
  </UiDialog>
</template>
