<script setup lang="ts">
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiTextField from '@/components/UiTextField.vue'
import { usePlayerText } from './locales/player'
import { useNameField } from './use-name-field'

const emit = defineEmits<{ answered: [isNamed: boolean] }>()
const { t } = usePlayerText()
const { name, error, save } = useNameField()

async function submit(): Promise<void> {
  if (await save()) emit('answered', true)
}
</script>

<template>
  <UiDialog
    open
    size="sm"
    :title="t('name.question')"
    :description="t('name.hint')"
    @update:open="emit('answered', false)"
  >
    <form class="grid gap-4" @submit.prevent="submit">
      <UiTextField v-model="name" :label="t('name.label')" :error="error" is-label-hidden autocomplete="nickname" />
      <UiButton type="submit" variant="primary" size="lg">{{ t('name.confirm') }}</UiButton>
    </form>
  </UiDialog>
</template>
