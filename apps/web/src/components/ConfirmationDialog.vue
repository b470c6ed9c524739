<script setup lang="ts">
import { useCommonText } from '@/platform/locales/common'
import { openQuestion } from './confirmation'
import UiButton from './UiButton.vue'
import UiDialog from './UiDialog.vue'

const { t } = useCommonText()
</script>

<template>
  <UiDialog
    v-if="openQuestion"
    open
    size="sm"
    :title="openQuestion.title"
    :description="openQuestion.description"
    @update:open="openQuestion?.answer(false)"
  >
    <template #footer>
      <UiButton variant="ghost" @click="openQuestion?.answer(false)">{{
        openQuestion.cancelLabel ?? t('cancel')
      }}</UiButton>
      <UiButton :variant="openQuestion.isDanger ? 'danger' : 'primary'" @click="openQuestion?.answer(true)">{{
        openQuestion.confirmLabel
      }}</UiButton>
    </template>
  </UiDialog>
</template>
