<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { ref } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useSignInText } from './locales/sign-in'

/** `purpose` tells a password manager whether to fill in the saved password or to suggest one, or that this is not the player's own. */
defineProps<{ label: string; purpose: 'current-password' | 'new-password' | 'off' }>()
const password = defineModel<string>({ required: true })
const { t } = useSignInText()
const isShown = ref(false)
</script>

<template>
  <UiTextField
    v-model="password"
    :label="label"
    :type="isShown ? 'text' : 'password'"
    :name="purpose === 'off' ? undefined : purpose"
    :autocomplete="purpose"
    autocapitalize="none"
    spellcheck="false"
    required
  >
    <UiIconButton
      :icon="isShown ? EyeOff : Eye"
      :label="t(isShown ? 'hideTyping' : 'showTyping')"
      @click="isShown = !isShown"
    />
  </UiTextField>
</template>
