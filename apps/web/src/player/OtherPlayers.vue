<script setup lang="ts">
import { LogIn } from '@lucide/vue'
import UiButton from '@/components/UiButton.vue'
import EarlierPlayers from './EarlierPlayers.vue'
import { useSignInText } from './locales/sign-in'
import RecoveryForm from './RecoveryForm.vue'
import { usePlayerStore } from './store'

/** `left`: this browser is, or is about to be, another player. */
const emit = defineEmits<{ left: [] }>()
const { t } = useSignInText()
const player = usePlayerStore()

function askToSignIn(): void {
  emit('left')
  player.isSignInAsked = true
}
</script>

<template>
  <section class="grid grid-cols-1 gap-3">
    <h3 class="font-semibold">{{ t('signIn.elsewhere') }}</h3>
    <UiButton :icon="LogIn" class="justify-self-start" @click="askToSignIn">{{ t('signIn.byPassword') }}</UiButton>
    <RecoveryForm @recovered="emit('left')" />
    <EarlierPlayers @switched="emit('left')" />
  </section>
</template>
