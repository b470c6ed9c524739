<script setup lang="ts">
import {
  loginSchema,
  loginStatusSchema,
  MAX_LOGIN_LENGTH,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
  passwordSchema,
  playerSchema,
} from '@playuniare/core/protocol'
import { computed, ref, watch } from 'vue'
import { showToast } from '@/components/toasts'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useCommonText } from '@/platform/locales/common'
import { useSignInText } from './locales/sign-in'
import { useLoginStore } from './login-status'
import LoginField from './LoginField.vue'
import PasswordField from './PasswordField.vue'
import RecoveryCodeMaker from './RecoveryCodeMaker.vue'
import { useSecretForm } from './sign-in'
import { usePlayerStore } from './store'

const emit = defineEmits<{ closed: [] }>()
const { t } = useSignInText()
const common = useCommonText()
const player = usePlayerStore()
const store = useLoginStore()
const login = ref(store.status?.login ?? '')
const password = ref('')
const oldPassword = ref('')
const recoveryCode = ref('')
const isForgotten = ref(false)
const isCodeOffered = ref(false)
const isChange = computed(() => Boolean(store.status?.login) && !store.status?.isRescued)
const hint = computed(() =>
  t(store.status?.isRescued ? 'login.rescuedHint' : isChange.value ? 'login.changeHint' : 'login.hint'),
)
const isBarred = computed(() => store.status?.canSecure === false)
const passwordRule = computed(() => t('login.passwordRule', { min: MIN_PASSWORD_LENGTH, max: MAX_PASSWORD_LENGTH }))

store.refresh()
watch(
  () => store.status?.login,
  (saved) => (login.value ||= saved ?? ''),
)

function findMistake(): string | undefined {
  if (!loginSchema.safeParse(login.value).success) return t('login.loginRule', { max: MAX_LOGIN_LENGTH })
  return passwordSchema.safeParse(password.value).success ? undefined : passwordRule.value
}

const { isBusy, error, submit } = useSecretForm(async () => {
  error.value = findMistake()
  if (error.value) return
  const { hasRecoveryCode } = await player.call('/api/me', playerSchema)
  const proof = isForgotten.value ? { recoveryCode: recoveryCode.value } : { oldPassword: oldPassword.value }
  const body = { login: login.value, password: password.value, ...proof }
  store.status = await player.call('/api/me/login', loginStatusSchema, { method: 'PUT', body })
  showToast(t('login.saved'), { tone: 'success' })
  if (hasRecoveryCode) emit('closed')
  else isCodeOffered.value = true
})
</script>

<template>
  <UiDialog
    open
    :title="t(isCodeOffered ? 'login.saved' : 'login.title')"
    :description="isCodeOffered || isBarred ? undefined : hint"
    @update:open="emit('closed')"
  >
    <RecoveryCodeMaker v-if="isCodeOffered" :known-password="password" />
    <p v-else-if="isBarred" class="text-sm text-ink-muted">{{ t('failures.not-allowed') }}</p>
    <form
      v-else
      class="grid grid-cols-1 gap-3 short:grid-cols-2"
      method="post"
      @submit.prevent="submit"
      @input="error = undefined"
    >
      <LoginField v-model="login" />
      <div v-if="isChange" class="short:row-span-2">
        <UiTextField
          v-if="isForgotten"
          v-model="recoveryCode"
          :label="t('recovery.title')"
          autocapitalize="characters"
          spellcheck="false"
          required
        />
        <PasswordField v-else v-model="oldPassword" :label="t('login.oldPassword')" purpose="current-password" />
        <UiButton
          size="sm"
          variant="ghost"
          class="mt-1 -mb-2 -ml-3 underline underline-offset-4"
          @click="isForgotten = !isForgotten"
          >{{ t(isForgotten ? 'login.remembered' : 'login.forgotten') }}</UiButton
        >
      </div>
      <PasswordField
        v-model="password"
        :label="t(store.status?.login ? 'login.newPassword' : 'login.password')"
        :hint="error === passwordRule ? undefined : passwordRule"
        purpose="new-password"
      />
      <p v-if="error" role="alert" class="col-span-full text-sm text-danger">{{ error }}</p>
      <UiButton type="submit" variant="primary" class="col-span-full" :is-busy="isBusy">{{
        common.t('save')
      }}</UiButton>
    </form>
  </UiDialog>
</template>
