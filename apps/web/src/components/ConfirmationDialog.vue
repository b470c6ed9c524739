<script setup lang="ts">
import { useCommonText } from '@/platform/locales/common'
import type { OpenQuestion } from './confirmation'
import UiButton from './UiButton.vue'
import UiDialog from './UiDialog.vue'

defineProps<{ question: OpenQuestion }>()
const { t } = useCommonText()
</script>

<template>
  <UiDialog
    open
    size="sm"
    :title="question.title"
    :description="question.description"
    @update:open="question.answer(false)"
  >
    <template #footer>
      <UiButton variant="ghost" @click="question.answer(false)">{{ question.cancelLabel ?? t('cancel') }}</UiButton>
      <UiButton :variant="question.isDanger ? 'danger' : 'primary'" @click="question.answer(true)">{{
        question.confirmLabel
      }}</UiButton>
    </template>
  </UiDialog>
</template>
