<script setup lang="ts">
import { ApiError } from '@playuniare/client'
import { ref } from 'vue'
import { showToast } from '@/components/ui/toasts'
import UiButton from '@/components/ui/UiButton.vue'
import UiTextField from '@/components/ui/UiTextField.vue'
import { useTask } from '@/composables/use-task'
import { describeFailure } from '@/locales/common'
import { usePlayerText } from '@/locales/player'
import { usePlayerStore } from '@/stores/player'

const emit = defineEmits<{ recovered: [] }>()
const { t } = usePlayerText()
const player = usePlayerStore()
const { isBusy, run } = useTask()
const code = ref('')
const error = ref<string>()

async function recover(): Promise<void> {
  try {
    await player.recover(code.value.trim())
  } catch (failure) {
    const isWrong = failure instanceof ApiError && failure.status >= 400 && failure.status < 429
    error.value = isWrong ? t('recovery.wrong') : describeFailure(failure)
    return
  }
  showToast(t('recovery.welcome', { name: player.name }), { tone: 'success' })
  emit('recovered')
}
</script>

<template>
  <form @submit.prevent="run(recover)">
    <UiTextField
      v-model="code"
      :label="t('recovery.enter')"
      :hint="t('recovery.enterHint')"
      :error="error"
      autocapitalize="characters"
      spellcheck="false"
      @input="error = undefined"
    >
      <UiButton type="submit" :is-busy="isBusy" :disabled="code.trim() === ''">{{ t('recovery.recover') }}</UiButton>
    </UiTextField>
  </form>
</template>
