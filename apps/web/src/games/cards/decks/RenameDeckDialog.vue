<script setup lang="ts">
import { MAX_DECK_NAME_LENGTH, type SavedDeck, tidyDeckName } from '@playuniare/core/decks'
import { ref, shallowRef } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useCommonText } from '@/platform/locales/common'
import { describeDeckFailure, useDeckText } from './locales/decks'
import { useDecksStore } from './store'

const { deck } = defineProps<{ deck: SavedDeck }>()
const emit = defineEmits<{ closed: [] }>()
const { t } = useDeckText()
const common = useCommonText()
const decks = useDecksStore()
let base = deck
const newName = ref(deck.name)
/** The deck under a name that it was given elsewhere, after this dialog opened. */
const newer = shallowRef<SavedDeck>()
const isSaving = ref(false)
const failure = ref<string>()

async function renameOver(replaced: SavedDeck): Promise<void> {
  if (isSaving.value) return
  const sent = newName.value
  isSaving.value = true
  failure.value = undefined
  try {
    const outcome = await decks.save(replaced, { name: tidyDeckName(sent) })
    newer.value = outcome.isSaved ? undefined : outcome.deck
    if (outcome.isSaved) base = outcome.deck
    if (outcome.isSaved && newName.value === sent) emit('closed')
  } catch (error) {
    failure.value = describeDeckFailure(error)
  } finally {
    isSaving.value = false
  }
}
</script>

<template>
  <UiDialog open :title="t('deck.rename')" size="sm" @update:open="$emit('closed')">
    <div v-if="newer" class="mb-4 grid gap-2">
      <p role="alert" class="text-sm wrap-anywhere text-warning">{{ t('conflict.renamed', { name: newer.name }) }}</p>
      <!-- To the left, so that a second press on Save lands on neither. -->
      <div class="flex flex-wrap gap-2">
        <UiButton @click="$emit('closed')">{{ t('conflict.keepName') }}</UiButton>
        <UiButton :disabled="isSaving || !newName.trim()" @click="renameOver(newer)">
          {{ t('conflict.replaceName') }}
        </UiButton>
      </div>
    </div>
    <form @submit.prevent="renameOver(base)">
      <UiTextField v-model="newName" :label="t('deck.name')" :maxlength="MAX_DECK_NAME_LENGTH" :error="failure">
        <UiButton v-if="!newer" type="submit" variant="primary" :is-busy="isSaving" :disabled="!newName.trim()">
          {{ common.t('save') }}
        </UiButton>
      </UiTextField>
    </form>
  </UiDialog>
</template>
