<script setup lang="ts">
import type { Credentials } from '@playuniare/core/protocol'
import { showToast } from '@/components/toasts'
import UiButton from '@/components/UiButton.vue'
import { useTask } from '@/components/use-task'
import { codeOfFailure } from '@/platform/locales/common'
import { useCopyOffer } from './copy-offer'
import { useSignInText } from './locales/sign-in'
import { welcomeBack } from './sign-in'
import { usePlayerStore } from './store'

const emit = defineEmits<{ switched: [] }>()
const { t } = useSignInText()
const player = usePlayerStore()
const { run } = useTask()
const offerToCopyDecks = useCopyOffer()

async function switchTo(earlier: Credentials): Promise<void> {
  try {
    await player.switchTo(earlier)
  } catch (failure) {
    if (codeOfFailure(failure) !== 'unauthorized') throw failure
    return showToast(t('earlier.signedOut', { name: earlier.name }), { tone: 'danger' })
  }
  welcomeBack(player)
  emit('switched')
}

async function copyDecks(earlier: Credentials): Promise<void> {
  if (!(await offerToCopyDecks(earlier))) showToast(t('copyDecks.nothing'))
}
</script>

<template>
  <div v-if="player.earlierPlayers.length > 0">
    <p class="mb-1.5 text-sm font-medium text-ink-muted">{{ t('earlier.title') }}</p>
    <ul :aria-label="t('earlier.title')" class="grid grid-cols-1 gap-2">
      <li
        v-for="earlier in player.earlierPlayers"
        :key="earlier.playerId"
        class="flex items-center gap-1 rounded-card bg-sunken py-1.5 pr-1.5 pl-3"
      >
        <bdi class="flex-1 truncate text-left font-semibold">{{ earlier.name }}</bdi>
        <UiButton v-if="player.playerId" size="sm" variant="ghost" @click="run(() => copyDecks(earlier))">{{
          t('copyDecks.confirm')
        }}</UiButton>
        <UiButton size="sm" @click="run(() => switchTo(earlier))">{{ t('earlier.switch') }}</UiButton>
      </li>
    </ul>
  </div>
</template>
