<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { RouterView } from 'vue-router'
import * as games from '@/games'
import { provideCopyOffer } from '@/player/copy-offer'
import { provideGames } from '@/room/game-screens'
import ConfirmationDialog from './components/ConfirmationDialog.vue'
import PressGuard from './components/PressGuard.vue'
import ToastStack from './components/ToastStack.vue'
import { unsavedFile } from './platform/save-file'
import { answerNameQuestion } from './player/name-question'
import NameDialog from './player/NameDialog.vue'
import { usePlayerStore } from './player/store'

const SignInDialog = defineAsyncComponent(() => import('@/player/SignInDialog.vue'))
const TournamentCall = defineAsyncComponent(() => import('@/club/tournaments/TournamentCall.vue'))
const UnsavedFileDialog = defineAsyncComponent(() => import('@/player/UnsavedFileDialog.vue'))
const player = usePlayerStore()
provideGames(games)
provideCopyOffer(async (earlier) => (await import('@/games/cards/decks/copy-decks')).offerToCopyDecks(earlier))
</script>

<template>
  <TournamentCall v-if="player.playerId" />
  <RouterView />
  <NameDialog v-if="answerNameQuestion" @answered="answerNameQuestion" />
  <SignInDialog v-if="player.isSignInAsked" @closed="player.isSignInAsked = false" />
  <UnsavedFileDialog v-if="unsavedFile" :text="unsavedFile.text" @closed="unsavedFile = undefined" />
  <ConfirmationDialog />
  <ToastStack />
  <PressGuard />
</template>
