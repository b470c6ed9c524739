<script setup lang="ts">
import { dealtEntriesOf, type DeckEntry } from '@playuniare/core/decks'
import { computed, useTemplateRef, watch } from 'vue'
import CardFace from '../faces/CardFace.vue'
import { useCatalogStore } from '../faces/catalog'
import { useHold } from '../library/use-hold'
import { useEditorText } from './locales/editor'
import { useDraft } from './use-deck-draft'

// On a phone the deck stays in sight under the library, as a row of small cards. A tap takes a copy out.
defineEmits<{ enlarged: [entry: DeckEntry, among: DeckEntry[]] }>()
const hold = useHold()
const { t } = useEditorText()
const { nameOf } = useCatalogStore()
const { deck, add } = useDraft()
const list = useTemplateRef('list')
const entries = computed(() => dealtEntriesOf(deck.value))

watch(
  entries,
  (now, before) =>
    list.value?.children[now.findIndex((entry) => !before.includes(entry))]?.scrollIntoView({
      block: 'nearest',
      inline: 'nearest',
    }),
  { flush: 'post' },
)
</script>

<template>
  <p v-if="entries.length === 0" class="text-xs text-ink-muted">{{ t('emptyHint') }}</p>
  <ul v-else ref="list" class="flex gap-1 overflow-x-auto overscroll-contain motion-safe:scroll-smooth">
    <li v-for="entry in entries" :key="entry.imageFileName" class="w-11 shrink-0 animate-pop-in">
      <button
        type="button"
        class="relative block w-full rounded-xs -outline-offset-2!"
        @click="add('deck', entry, -1)"
        @pointerdown="hold.begin(() => $emit('enlarged', entry, entries), $event)"
        @contextmenu.prevent="$emit('enlarged', entry, entries)"
      >
        <span class="sr-only">{{ t('removeCard', { name: nameOf(entry.cardNumber) }) }}</span>
        <CardFace :card="entry" aria-hidden="true" />
        <b
          class="absolute right-0 bottom-0 min-w-5 rounded-tl-md bg-ink px-1 text-xs text-on-accent"
          aria-hidden="true"
          >{{ entry.count }}</b
        >
      </button>
    </li>
  </ul>
</template>
