<script setup lang="ts">
import UiTextField from '@/components/UiTextField.vue'
import { useSignInText } from './locales/sign-in'

const login = defineModel<string>({ required: true })
const { t } = useSignInText()
</script>

<template>
  <UiTextField
    v-model="login"
    :label="t('login.label')"
    name="username"
    autocomplete="username"
    autocapitalize="none"
    spellcheck="false"
    required
  />
</template>
