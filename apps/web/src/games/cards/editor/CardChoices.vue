<script setup lang="ts">
import { ArrowDownToLine, ArrowUpFromLine, Images, Star } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import type { PicturedCard } from '../faces/catalog'
import { changeArt, copiesOf, moveTo, rowOf } from './deck-edits'
import { useEditorText } from './locales/editor'
import PileStepper from './PileStepper.vue'
import { useDraft } from './use-deck-draft'

// What else can be done with the card in the large view. The buttons keep their places, and are greyed when they do not apply.
const { card } = defineProps<{ card: PicturedCard }>()
const { t } = useEditorText()
const { lists, change } = useDraft()
const row = computed(() => rowOf(lists.value, 'deck', card))
const hasOtherArt = computed(() => copiesOf(lists.value, card).some((copy) => copy !== row.value))
const isCover = computed(() => Boolean(row.value?.count) && row.value?.imageFileName === lists.value.coverImageFileName)

function toggleCover(): void {
  change({ ...lists.value, coverImageFileName: isCover.value ? undefined : row.value?.imageFileName })
}
</script>

<template>
  <div class="grid grid-cols-2 gap-2 *:px-1 *:whitespace-normal!">
    <UiButton
      :icon="Star"
      :disabled="!row?.count"
      :aria-pressed="isCover"
      class="aria-pressed:border-accent aria-pressed:text-accent aria-pressed:*:fill-current"
      @click="toggleCover"
    >
      {{ t('cover') }}
    </UiButton>
    <UiButton :icon="Images" :disabled="!hasOtherArt" @click="change(changeArt(lists, card))">{{
      t('useArt')
    }}</UiButton>
    <UiButton :icon="ArrowDownToLine" :disabled="!row?.count" @click="change(moveTo(lists, 'spare', card))">
      {{ t('toSpare') }}
    </UiButton>
    <UiButton
      :icon="ArrowUpFromLine"
      :disabled="!rowOf(lists, 'spare', card)?.count"
      @click="change(moveTo(lists, 'deck', card))"
    >
      {{ t('toDeck') }}
    </UiButton>
    <PileStepper pile="spare" :card="card" class="col-span-2 justify-center" />
  </div>
</template>
