<script setup lang="ts">
import { Link, Share2 } from '@lucide/vue'
import type { GameRecord } from '@playuniare/core/protocol'
import { computed, ref, shallowRef } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import ReplaySharing from '@/room/ending/ReplaySharing.vue'
import { sharingOf } from '@/room/ending/sharing'
import { useSharingText } from '@/room/locales/sharing'

const props = defineProps<{ record: GameRecord; description: string }>()
const { t } = useSharingText()
const isOpen = ref(false)
const latest = shallowRef(props.record)
const stage = computed(() => sharingOf(latest.value).stage)
</script>

<template>
  <UiButton
    size="sm"
    :variant="stage === 'asked' ? 'primary' : 'secondary'"
    :icon="stage === 'shared' ? Link : Share2"
    @click="isOpen = true"
    >{{ t(`button.${stage}`) }}</UiButton
  >
  <UiDialog v-model:open="isOpen" :title="t('title')" :description="description">
    <ReplaySharing v-model="latest" />
  </UiDialog>
</template>
