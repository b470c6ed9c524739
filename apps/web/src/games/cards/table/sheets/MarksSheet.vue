<script setup lang="ts">
import { X } from '@lucide/vue'
import {
  BP_MARKS,
  BP_STEP,
  type Marks,
  MAX_BP_CHANGE,
  MAX_COUNTERS,
  MAX_NOTE_LENGTH,
  NO_MARKS,
} from '@playuniare/core/cards'
import { computed, onBeforeUnmount, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiSwitch from '@/components/UiSwitch.vue'
import UiTextField from '@/components/UiTextField.vue'
import { cardNameOf, signed } from '../board/describe-place'
import type { Place } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import NumberStepper from './NumberStepper.vue'
import TableSheet from './TableSheet.vue'

const { place } = defineProps<{ place: Place }>()
const { t } = useCardsText()
const { send } = useTable()
const { sheet } = useOverlays()

const marks = computed(() => place.card?.marks ?? NO_MARKS)
const note = ref(marks.value.note)

function change(changed: Partial<Marks>): void {
  void send({ type: 'card-annotated', instanceId: place.key, marks: changed })
}

function clearAll(): void {
  note.value = ''
  change(NO_MARKS)
}

// However the sheet is closed, what was typed is kept.
onBeforeUnmount(() => note.value.trim() !== marks.value.note && change({ note: note.value }))
</script>

<template>
  <TableSheet size="sm" :title="cardNameOf(place)">
    <div class="flex flex-col gap-3">
      <NumberStepper
        v-for="kind in BP_MARKS"
        :key="kind"
        :model-value="marks[kind]"
        :label="t(`marks.${kind}`)"
        :min="-MAX_BP_CHANGE"
        :max="MAX_BP_CHANGE"
        :step="BP_STEP"
        :format="(value) => (value === 0 ? '0' : signed(value))"
        @update:model-value="change({ [kind]: $event })"
      />
      <NumberStepper
        :model-value="marks.counters"
        :label="t('marks.counters')"
        :min="0"
        :max="MAX_COUNTERS"
        @update:model-value="change({ counters: $event })"
      />
      <div v-if="marks.grants.length > 0" class="flex flex-wrap gap-1">
        <UiButton
          v-for="({ keyword, until }, index) in marks.grants"
          :key="index"
          size="sm"
          :icon="X"
          :aria-label="t('marks.takeBack', { keyword: t(`keywords.${keyword}`) })"
          @click="change({ grants: marks.grants.toSpliced(index, 1) })"
          >{{ t(`keywords.${keyword}`) }} · {{ t(`durations.${until}`) }}</UiButton
        >
      </div>
      <UiSwitch
        :model-value="marks.isUsed"
        :label="t('marks.isUsed')"
        @update:model-value="change({ isUsed: $event })"
      />
      <UiSwitch
        :model-value="marks.staysResting"
        :label="t('marks.staysResting')"
        @update:model-value="change({ staysResting: $event })"
      />
      <UiTextField
        v-model="note"
        :label="t('marks.note')"
        :maxlength="MAX_NOTE_LENGTH"
        @keydown.enter="$event.isComposing || (sheet = undefined)"
      />
    </div>
    <template #footer>
      <UiButton size="sm" variant="ghost" @click="clearAll">{{ t('marks.clear') }}</UiButton>
      <UiButton size="sm" variant="primary" @click="sheet = undefined">{{ t('sheets.done') }}</UiButton>
    </template>
  </TableSheet>
</template>
