<script setup lang="ts">
import { KeyRound } from '@lucide/vue'
import { playerSchema, recoveryCodeSchema } from '@playuniare/core/protocol'
import { ref } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import CodeDisplay from './CodeDisplay.vue'
import { useSignInText } from './locales/sign-in'
import { useLoginStore } from './login-status'
import PasswordField from './PasswordField.vue'
import { useSecretForm } from './sign-in'
import { usePlayerStore } from './store'

/** `knownPassword` is one that the user has just typed, and is not asked for again. */
const { knownPassword } = defineProps<{ knownPassword?: string }>()
const { t } = useSignInText()
const player = usePlayerStore()
const login = useLoginStore()
const code = ref<string>()
const isPasswordAsked = ref(false)
const password = ref('')

async function confirmReplacing(): Promise<boolean> {
  const { hasRecoveryCode } = await player.call('/api/me', playerSchema)
  const question = {
    title: t('recovery.replaceTitle'),
    description: t('recovery.replaceHint'),
    confirmLabel: t('recovery.replace'),
  }
  return !hasRecoveryCode || askToConfirm(question)
}

const { isBusy, error, submit } = useSecretForm(async () => {
  if (!isPasswordAsked.value) {
    const status = await login.load()
    if (!status.canSecure || !(await confirmReplacing())) return
    isPasswordAsked.value = status.login !== null && !knownPassword
    if (isPasswordAsked.value) return
  }
  const body = { password: knownPassword ?? password.value }
  code.value = (await player.call('/api/me/recovery-code', recoveryCodeSchema, { body })).recoveryCode
})
</script>

<template>
  <section class="grid grid-cols-1 gap-2">
    <h3 class="font-semibold">{{ t('recovery.title') }}</h3>
    <p class="text-sm text-ink-muted">{{ t('recovery.hint') }}</p>
    <template v-if="code">
      <CodeDisplay :code="code" data-recovery-code />
      <p class="text-sm text-warning" role="status">{{ t('recovery.shownOnce') }}</p>
    </template>
    <p v-else-if="login.status?.canSecure === false" class="text-sm text-warning">{{ t('failures.not-allowed') }}</p>
    <form v-else class="grid grid-cols-1 gap-2" method="post" @submit.prevent="submit" @input="error = undefined">
      <template v-if="isPasswordAsked">
        <!-- It tells a password manager whose password to fill in. -->
        <input :value="login.status?.login" name="username" autocomplete="username" hidden readonly />
        <PasswordField v-model="password" :label="t('recovery.password')" purpose="current-password" />
      </template>
      <p v-if="error" role="alert" class="text-sm text-danger">{{ error }}</p>
      <UiButton type="submit" :icon="KeyRound" :is-busy="isBusy" class="justify-self-start">{{
        t('recovery.create')
      }}</UiButton>
    </form>
  </section>
</template>
