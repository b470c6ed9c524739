<script setup lang="ts">
import type { Card } from '@playuniare/core/dungeon'
import { computed, shallowRef } from 'vue'
import UiDialog from '@/components/UiDialog.vue'
import { useDungeonText } from '../locales/dungeon'
import CardReading from './CardReading.vue'
import DungeonCard from './DungeonCard.vue'

/**
 * A pile to read, or to pick from with the buttons of its slot. `ordered` cards come first, numbered. Without
 * `markedIds`, the card that was pressed last is the marked one.
 */
const {
  cards,
  ordered = [],
  markedIds,
} = defineProps<{
  title: string
  description?: string
  cards: readonly Card[]
  ordered?: readonly Card[]
  markedIds?: readonly number[]
}>()
const emit = defineEmits<{ closed: []; 'card-pressed': [card: Card] }>()
defineSlots<{ default?(props: { pressed: Card | undefined }): unknown }>()
const { t } = useDungeonText()
const pressed = shallowRef<Card>()
const shown = computed(() => [...ordered, ...cards.toSorted((one, other) => one.cardId.localeCompare(other.cardId))])
const isMarked = ({ instanceId }: Card): boolean => (markedIds ?? [pressed.value?.instanceId]).includes(instanceId)

function press(card: Card): void {
  pressed.value = card
  emit('card-pressed', card)
}
</script>

<template>
  <UiDialog
    open
    :title="`${title} (${shown.length})`"
    :description="description"
    size="xl"
    @update:open="emit('closed')"
  >
    <p v-if="shown.length === 0" class="py-10 text-center text-ink-muted">{{ t('noCards') }}</p>
    <div
      class="grid grid-cols-3 gap-3 pt-2 sm:grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] sm:gap-4 short:grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] short:gap-3"
    >
      <button
        v-for="(card, index) in shown"
        :key="card.instanceId"
        type="button"
        data-card
        :aria-pressed="isMarked(card)"
        class="self-start rounded-lg aria-pressed:shadow-glow aria-pressed:outline-2 aria-pressed:outline-offset-4 aria-pressed:outline-ink"
        @click="press(card)"
      >
        <DungeonCard :card="card" />
        <span v-if="index < ordered.length" class="block text-xs/5 font-bold text-accent-strong">{{
          t('fight.next', { place: index + 1 })
        }}</span>
      </button>
    </div>
    <template v-if="shown.length > 0" #footer>
      <div class="scroll-cue h-24 min-w-64 flex-1 overflow-y-auto sm:h-20 short:h-14" tabindex="0">
        <CardReading v-if="pressed" :card="pressed" />
        <p v-else class="text-sm text-ink-muted">{{ t('cardHint') }}</p>
      </div>
      <div v-if="$slots.default" class="flex items-end gap-2"><slot :pressed="pressed" /></div>
    </template>
  </UiDialog>
</template>
