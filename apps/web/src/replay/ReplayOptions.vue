<script setup lang="ts">
import { ArrowUpDown, Download, Ellipsis } from '@lucide/vue'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiPopover from '@/components/UiPopover.vue'
import UiSwitch from '@/components/UiSwitch.vue'
import { saveFile } from '@/platform/save-file'
import ReplayConsent from '@/room/ending/ReplayConsent.vue'
import ReplaySharing from '@/room/ending/ReplaySharing.vue'
import type { LoadedReplay } from './load-replay'
import { useRecordsText } from './locales/records'
import { fileNameOf } from './replay-file'

const { loaded } = defineProps<{ loaded: LoadedReplay }>()
defineEmits<{ 'view-chosen': [shouldShowAll: boolean] }>()
const seat = defineModel<number>('seat', { required: true })
const { t } = useRecordsText()
const record = ref(loaded.record)
const seatCount = loaded.replay.start.room.seats.length
const seeAllHint = computed(() =>
  t(loaded.canSeeAll ? 'replay.seeAllHint' : loaded.record?.result ? 'replay.needsConsent' : 'replay.needsEnd'),
)

function save(): void {
  saveFile(fileNameOf(loaded.replay), JSON.stringify(loaded.replay), 'application/json')
}
</script>

<template>
  <UiPopover side="top" align="end">
    <template #trigger><UiIconButton :icon="Ellipsis" :label="t('replay.options')" /></template>
    <div class="grid w-72 gap-2">
      <UiSwitch
        v-if="loaded.canSeeAll !== undefined"
        :model-value="loaded.replay.viewer === 'all'"
        :label="t('replay.seeAll')"
        :hint="seeAllHint"
        :disabled="!loaded.canSeeAll"
        @update:model-value="$emit('view-chosen', $event)"
      />
      <template v-if="record?.result">
        <ReplayConsent v-model="record" />
        <ReplaySharing v-model="record" />
      </template>
      <UiButton v-if="seatCount > 1" :icon="ArrowUpDown" @click="seat = (seat + 1) % seatCount">{{
        t('replay.turnTable')
      }}</UiButton>
      <UiButton :icon="Download" @click="save">{{ t('replay.save') }}</UiButton>
    </div>
  </UiPopover>
</template>
