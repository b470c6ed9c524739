<script setup lang="ts">
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import PasswordField from '@/player/PasswordField.vue'
import { useSecretForm } from '@/player/sign-in'
import { describeOwnerFailure } from './calls'
import { useOwnerText } from './locales/owner'

/** A refusal of `send` is shown beside the field. */
const { send } = defineProps<{ action: string; send(password: string): Promise<void> }>()
const { t } = useOwnerText()
const password = ref('')
const { isBusy, error, submit } = useSecretForm(() => send(password.value), describeOwnerFailure)
</script>

<template>
  <form class="grid grid-cols-1 gap-3" method="post" @submit.prevent="submit" @input="error = undefined">
    <PasswordField v-model="password" :label="t('password')" :error="error" purpose="off" />
    <UiButton type="submit" variant="primary" :is-busy="isBusy">{{ action }}</UiButton>
  </form>
</template>
