<script setup lang="ts">
import { LogIn, UserPlus } from '@lucide/vue'
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useTask } from '@/components/use-task'
import { isMembersOnly } from '@/platform/membership'
import EarlierPlayers from './EarlierPlayers.vue'
import { usePlayerText } from './locales/player'
import { useSignInText } from './locales/sign-in'
import LoginField from './LoginField.vue'
import PasswordField from './PasswordField.vue'
import RecoveryForm from './RecoveryForm.vue'
import { describeSignInFailure, useSignIn, useSecretForm } from './sign-in'
import { usePlayerStore } from './store'

/** The player store takes the question back once this browser is somebody else. */
const emit = defineEmits<{ closed: [] }>()
const { t } = useSignInText()
const signIn = useSignIn('/api/sessions')
const playerText = usePlayerText()
const player = usePlayerStore()
const starting = useTask()
const login = ref('')
const password = ref('')
const { isBusy, error, submit } = useSecretForm(
  () => signIn({ login: login.value, password: password.value }),
  (failure) => (failure.code === 'unauthorized' ? t('signIn.wrong') : describeSignInFailure(failure)),
)
</script>

<template>
  <UiDialog
    open
    :title="playerText.t(player.isSignedOut ? 'signedOut.title' : 'signIn')"
    :description="player.isBanned ? playerText.t('banned') : player.isSignedOut ? t('signIn.signedOutHint') : undefined"
    @update:open="emit('closed')"
  >
    <div class="grid grid-cols-1 gap-5 short:gap-3">
      <form
        class="grid grid-cols-1 gap-3 short:grid-cols-2 short:gap-y-2"
        method="post"
        @submit.prevent="submit"
        @input="error = undefined"
      >
        <LoginField v-model="login" />
        <PasswordField v-model="password" :label="t('login.password')" purpose="current-password" :error="error" />
        <UiButton type="submit" variant="primary" class="col-span-full" :icon="LogIn" :is-busy="isBusy">{{
          playerText.t('signIn')
        }}</UiButton>
        <p v-if="player.playerId" class="col-span-full text-xs text-ink-muted">
          {{ t('signIn.stays', { name: player.name }) }}
        </p>
      </form>
      <RecoveryForm class="border-t border-line pt-4 short:pt-2" />
      <EarlierPlayers />
    </div>
    <!-- On a members-only server, the door behind this dialog makes new players. -->
    <template v-if="player.isSignedOut && !isMembersOnly" #footer>
      <UiButton
        variant="ghost"
        :icon="UserPlus"
        :is-busy="starting.isBusy.value"
        @click="starting.run(player.startAsNewPlayer)"
        >{{ t('signIn.startNew') }}</UiButton
      >
    </template>
  </UiDialog>
</template>
