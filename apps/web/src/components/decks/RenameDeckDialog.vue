<script setup lang="ts">
import { MAX_DECK_NAME_LENGTH, tidyDeckName } from '@playuniare/core/decks'
import { ref } from 'vue'
import UiButton from '@/components/ui/UiButton.vue'
import UiDialog from '@/components/ui/UiDialog.vue'
import UiTextField from '@/components/ui/UiTextField.vue'
import { useCommonText } from '@/locales/common'
import { describeDeckFailure, useDeckText } from '@/locales/decks'
import { useDecksStore } from '@/stores/decks'

const { deckId, name } = defineProps<{ deckId: string; name: string }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useDeckText()
const common = useCommonText()
const decks = useDecksStore()
const newName = ref(name)
const failure = ref<string>()

function rename(): void {
  decks.update(deckId, { name: tidyDeckName(newName.value) }).then(
    () => emit('close'),
    (error: unknown) => (failure.value = describeDeckFailure(error)),
  )
}
</script>

<template>
  <UiDialog open :title="t('deck.rename')" size="sm" @update:open="$emit('close')">
    <form @submit.prevent="rename">
      <UiTextField v-model="newName" :label="t('deck.name')" :maxlength="MAX_DECK_NAME_LENGTH" :error="failure">
        <UiButton type="submit" variant="primary" :disabled="!newName.trim()">{{ common.t('save') }}</UiButton>
      </UiTextField>
    </form>
  </UiDialog>
</template>
