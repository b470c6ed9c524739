<script setup lang="ts">
import { CircleCheck, TriangleAlert } from '@lucide/vue'
import { countCards, type Problem, STANDARD_DECK_SIZE } from '@playuniare/core/decks'
import { computed } from 'vue'
import { useEditorText } from './locales/editor'
import { useDraft } from './use-deck-draft'

defineProps<{ warnings: Problem[] }>()
const { t } = useEditorText()
const { deck } = useDraft()
const count = computed(() => countCards(deck.value.cards))
</script>

<template>
  <b class="flex items-center gap-1">
    <TriangleAlert
      v-if="warnings.length > 0"
      class="size-4 text-warning"
      role="img"
      :aria-label="t('hasWarnings')"
      :aria-hidden="false"
    />
    <CircleCheck v-else-if="count === STANDARD_DECK_SIZE" class="size-4 text-success" aria-hidden="true" />
    {{ t('size', { count, target: STANDARD_DECK_SIZE }) }}
  </b>
</template>
