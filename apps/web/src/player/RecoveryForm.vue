<script setup lang="ts">
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useSignInText } from './locales/sign-in'
import { useSignIn, useSecretForm } from './sign-in'

const emit = defineEmits<{ recovered: [] }>()
const { t } = useSignInText()
const signIn = useSignIn('/api/recoveries')
const code = ref('')
const { isBusy, error, submit } = useSecretForm(async () => {
  await signIn({ recoveryCode: code.value })
  emit('recovered')
})
</script>

<template>
  <form @submit.prevent="submit">
    <UiTextField
      v-model="code"
      :label="t('recovery.enter')"
      :hint="t('recovery.enterHint')"
      :error="error"
      autocomplete="one-time-code"
      autocapitalize="characters"
      spellcheck="false"
      @input="error = undefined"
    >
      <UiButton type="submit" :is-busy="isBusy" :disabled="code.trim() === ''">{{ t('recovery.use') }}</UiButton>
    </UiTextField>
  </form>
</template>
