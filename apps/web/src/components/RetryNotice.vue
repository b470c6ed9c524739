<script setup lang="ts">
import { WifiOff } from '@lucide/vue'
import { useCommonText } from '@/platform/locales/common'
import UiButton from './UiButton.vue'
import UiNotice from './UiNotice.vue'

/** Stands in for what could not be loaded: it says why, and offers another try. */
defineProps<{ title: string }>()
defineEmits<{ retried: [] }>()
const { t } = useCommonText()
</script>

<template>
  <UiNotice :icon="WifiOff" :title="title">
    <UiButton variant="primary" @click="$emit('retried')">{{ t('retry') }}</UiButton>
  </UiNotice>
</template>
