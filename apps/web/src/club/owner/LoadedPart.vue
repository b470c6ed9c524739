<script setup lang="ts" generic="Answer">
import { WifiOff } from '@lucide/vue'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { useCommonText } from '@/platform/locales/common'
import type { Loading } from './calls'

defineProps<{ loading: Loading<Answer> }>()
defineSlots<{ default(props: { answer: Answer }): unknown }>()
const { t } = useCommonText()
</script>

<template>
  <UiNotice v-if="loading.failure.value" :icon="WifiOff" :title="loading.failure.value">
    <UiButton @click="loading.reload">{{ t('retry') }}</UiButton>
  </UiNotice>
  <slot v-else-if="loading.answer.value" :answer="loading.answer.value" />
  <UiNotice v-else :title="t('loading')" />
</template>
