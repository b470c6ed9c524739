<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { baseNumberOf, type DeckEntry } from '@playuniare/core/decks'
import { shallowRef } from 'vue'
import UiDialog from '@/components/UiDialog.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import CardFace from '../faces/CardFace.vue'
import { useCatalogStore } from '../faces/catalog'
import { useDeckText } from './locales/decks'

defineProps<{ entries: readonly DeckEntry[]; isEditing?: boolean }>()
defineEmits<{ 'count-changed': [entry: DeckEntry, by: number] }>()
const { t } = useDeckText()
const { nameOf } = useCatalogStore()
const enlarged = shallowRef<DeckEntry>()
</script>

<template>
  <ul class="grid grid-cols-3 gap-x-3 gap-y-4 min-[30rem]:grid-cols-[repeat(auto-fill,minmax(7.25rem,1fr))]">
    <li v-for="entry in entries" :key="entry.imageFileName" class="min-w-0">
      <button
        type="button"
        class="relative block w-full rounded-md shadow-card transition-transform duration-150 hover:-translate-y-1"
        :class="{ 'opacity-30': entry.count === 0 }"
        @click="enlarged = entry"
      >
        <span aria-hidden="true"><CardFace :card="entry" /></span>
        <span class="sr-only">{{ t('deck.view', { name: nameOf(entry.cardNumber), count: entry.count }) }}</span>
      </button>
      <div v-if="isEditing" class="mt-1 flex items-center justify-between">
        <UiIconButton
          :icon="Minus"
          :label="t('editor.removeCard', { name: nameOf(entry.cardNumber) })"
          :aria-disabled="entry.count === 0"
          variant="secondary"
          is-compact
          @click="$emit('count-changed', entry, -1)"
        />
        <b aria-live="polite">{{ entry.count }}</b>
        <UiIconButton
          :icon="Plus"
          :label="t('editor.addCard', { name: nameOf(entry.cardNumber) })"
          variant="secondary"
          is-compact
          @click="$emit('count-changed', entry, 1)"
        />
      </div>
      <p v-else class="mt-1.5 flex items-baseline justify-between gap-1" aria-hidden="true">
        <span class="truncate text-2xs text-ink-faint">{{ baseNumberOf(entry.cardNumber) }}</span>
        <b class="text-sm">{{ t('copies', { count: entry.count }) }}</b>
      </p>
    </li>
  </ul>
  <UiDialog
    v-if="enlarged"
    open
    :title="nameOf(enlarged.cardNumber)"
    :description="nameOf(enlarged.cardNumber) === enlarged.cardNumber ? undefined : enlarged.cardNumber"
    @update:open="enlarged = undefined"
  >
    <CardFace :card="enlarged" is-detailed class="mx-auto max-w-[min(28rem,50dvh)]" />
  </UiDialog>
</template>
