<script setup lang="ts" generic="Answer">
import { useCommonText } from '@/platform/locales/common'
import RetryNotice from './RetryNotice.vue'
import UiNotice from './UiNotice.vue'
import type { Loading } from './use-loading'

/** Shows its slot once the answer is there, and until then that it is loading or has failed. */
defineProps<{ loading: Loading<Answer> }>()
defineSlots<{ default(props: { answer: Answer }): unknown }>()
const { t } = useCommonText()
</script>

<template>
  <RetryNotice v-if="loading.failure.value" :title="loading.failure.value" @retried="loading.reload" />
  <slot v-else-if="loading.answer.value" :answer="loading.answer.value" />
  <UiNotice v-else :title="t('loading')" />
</template>
