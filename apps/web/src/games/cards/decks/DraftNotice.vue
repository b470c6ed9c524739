<script setup lang="ts">
import { PencilLine } from '@lucide/vue'
import { useDraftsStore } from './drafts'
import { useDeckToolsText } from './locales/deck-tools'

defineProps<{ deckId: string }>()
const { t } = useDeckToolsText()
const drafts = useDraftsStore()
</script>

<template>
  <p v-if="drafts.find(deckId)" role="status" class="flex gap-2 text-sm text-warning">
    <PencilLine class="mt-0.5 size-4 shrink-0" aria-hidden="true" />{{ t('drafts.notice') }}
  </p>
</template>
