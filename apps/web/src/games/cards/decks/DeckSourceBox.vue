<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { useDropZone, useFileDialog } from '@vueuse/core'
import { useId, useTemplateRef } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useDeckText } from './locales/decks'
import ProblemList from './ProblemList.vue'
import type { DeckImporter } from './use-deck-import'

const { importer } = defineProps<{ importer: DeckImporter; isCompact?: boolean }>()
const { source, result, failure, isBusy, submit, submitFile } = importer
const { t } = useDeckText()
const id = useId()

function takeFirst(files: ArrayLike<File> | null | undefined): void {
  if (files?.[0]) void submitFile(files[0])
}

const fileDialog = useFileDialog({ multiple: false, reset: true })
fileDialog.onChange(takeFirst)
const { isOverDropZone } = useDropZone(useTemplateRef('form'), (files, { dataTransfer }) => {
  if (files) return takeFirst(files)
  source.value = dataTransfer?.getData('text/plain') || source.value
  void submit()
})
</script>

<template>
  <form ref="form" class="relative grid gap-2" @submit.prevent="submit">
    <label :for="id" class="text-sm font-medium text-ink-muted">{{ t('box.label') }}</label>
    <textarea
      :id="id"
      v-model="source"
      :rows="isCompact ? 3 : 9"
      :placeholder="t('box.placeholder')"
      :aria-describedby="`${id}-hint`"
      class="field py-2"
      autocapitalize="off"
      spellcheck="false"
      @paste="takeFirst($event.clipboardData?.types.includes('text/plain') ? null : $event.clipboardData?.files)"
      @keydown.ctrl.enter.prevent="submit"
      @keydown.meta.enter.prevent="submit"
    />
    <div class="flex flex-wrap items-center justify-end gap-2">
      <p :id="`${id}-hint`" class="grow basis-48 text-xs text-ink-muted">{{ t('box.hint') }}</p>
      <div class="flex gap-2">
        <UiButton :icon="FileUp" @click="fileDialog.open()">{{ t('box.pickFile') }}</UiButton>
        <UiButton type="submit" variant="primary" :is-busy="isBusy" :disabled="!source.trim()">
          {{ t('box.submit') }}
        </UiButton>
      </div>
    </div>
    <p v-if="isBusy" role="status" class="text-sm text-ink-muted">{{ t('import.reading') }}</p>
    <p v-if="failure" role="alert" class="text-sm text-danger">{{ failure }}</p>
    <ProblemList v-if="result" :errors="result.errors" :warnings="result.warnings" :is-empty="!result.deckId" />
    <p
      v-if="isOverDropZone"
      class="pointer-events-none absolute -inset-2 grid place-items-center rounded-card border-2 border-dashed border-accent bg-canvas/90 font-semibold text-accent"
    >
      {{ t('box.drop') }}
    </p>
  </form>
</template>
