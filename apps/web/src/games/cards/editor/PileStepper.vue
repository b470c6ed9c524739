<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { type PicturedCard, useCatalogStore } from '../faces/catalog'
import { type Pile, rowOf } from './deck-edits'
import { useEditorText } from './locales/editor'
import { useDraft } from './use-deck-draft'

const { pile, card } = defineProps<{ pile: Pile; card: PicturedCard }>()
const { t } = useEditorText()
const { nameOf } = useCatalogStore()
const { lists, add } = useDraft()
const count = computed(() => rowOf(lists.value, pile, card)?.count ?? 0)
const named = computed(() => ({ name: nameOf(card.cardNumber) }))
</script>

<template>
  <div class="flex items-center gap-1">
    <UiIconButton
      :icon="Minus"
      :label="t(pile === 'deck' ? 'removeCard' : 'removeSpare', named)"
      :aria-disabled="count === 0"
      variant="secondary"
      @click="add(pile, card, -1)"
    />
    <p class="grid min-w-18 text-center" aria-live="polite">
      <span class="text-2xs text-ink-muted">{{ t(pile === 'deck' ? 'inDeck' : 'spare') }}</span>
      <b class="text-lg leading-6">{{ count }}</b>
    </p>
    <UiIconButton
      :icon="Plus"
      :label="t(pile === 'deck' ? 'addCard' : 'addSpare', named)"
      :variant="pile === 'deck' ? 'primary' : 'secondary'"
      @click="add(pile, card, 1)"
    />
  </div>
</template>
