<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import type { Card, PickAction } from '@playuniare/core/dungeon'
import { computed, shallowRef } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useCommonText } from '@/platform/locales/common'
import { useDungeonText } from '../locales/dungeon'
import CardNotes from './CardNotes.vue'
import DungeonCard from './DungeonCard.vue'

/** A pile to read, or with an `action` to pick from. Closing it changes nothing. */
const { cards } = defineProps<{ title: string; description?: string; cards: readonly Card[]; action?: PickAction }>()
defineEmits<{ closed: []; 'card-picked': [card: Card] }>()
const { t } = useDungeonText()
const common = useCommonText()
const picked = shallowRef<Card>()
const sorted = computed(() => cards.toSorted((one, other) => one.cardId.localeCompare(other.cardId)))
</script>

<template>
  <UiDialog
    open
    :title="`${title} (${cards.length})`"
    :description="description"
    size="xl"
    @update:open="$emit('closed')"
  >
    <p v-if="cards.length === 0" class="py-10 text-center text-ink-muted">{{ t('noCards') }}</p>
    <div
      class="grid grid-cols-3 gap-3 pt-2 sm:grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] sm:gap-4 short:grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] short:gap-3"
    >
      <button
        v-for="card in sorted"
        :key="card.instanceId"
        type="button"
        data-card
        :aria-pressed="picked?.instanceId === card.instanceId"
        class="rounded-lg aria-pressed:shadow-glow aria-pressed:outline-2 aria-pressed:outline-offset-4 aria-pressed:outline-ink"
        @click="picked = card"
      >
        <DungeonCard :card="card" />
      </button>
    </div>
    <template v-if="cards.length > 0" #footer>
      <div class="flex min-w-64 flex-1 items-center gap-3 text-xs sm:text-sm">
        <template v-if="picked">
          <ArrowRight v-if="action === 'upgrade'" class="size-5 shrink-0 text-success" aria-hidden="true" />
          <div class="w-32 shrink-0 sm:w-36 short:w-24" :class="{ 'short:hidden': action !== 'upgrade' }">
            <DungeonCard :card="{ ...picked, isUpgraded: picked.isUpgraded || action === 'upgrade' }" />
          </div>
          <div class="grid gap-1"><CardNotes :card="picked" /></div>
        </template>
        <p v-else class="text-ink-muted">{{ t('cardHint') }}</p>
      </div>
      <div v-if="action" class="flex items-end gap-2">
        <UiButton @click="$emit('closed')">{{ common.t('cancel') }}</UiButton>
        <UiButton variant="primary" :disabled="!picked" @click="picked && $emit('card-picked', picked)">{{
          t(`room.pick.${action}`)
        }}</UiButton>
      </div>
    </template>
  </UiDialog>
</template>
