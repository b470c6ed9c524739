<script setup lang="ts">
import { LogIn } from '@lucide/vue'
import UiButton from '@/components/UiButton.vue'
import { usePlayerText } from './locales/player'
import { usePlayerStore } from './store'

const { t } = usePlayerText()
const player = usePlayerStore()
</script>

<template>
  <p v-if="player.isSignedOut" class="panel flex items-center justify-between gap-4 px-5 py-3 text-sm" role="status">
    <span class="text-warning">{{ t(player.isBanned ? 'banned' : 'signedOut.banner') }}</span>
    <UiButton size="sm" :icon="LogIn" @click="player.isSignInAsked = true">{{ t('signIn') }}</UiButton>
  </p>
</template>
