<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { RouterView } from 'vue-router'
import { useClubStore } from '@/club/store'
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

const ClubDoor = defineAsyncComponent(() => import('@/club/door/ClubDoor.vue'))
const LoginDialog = defineAsyncComponent(() => import('@/player/LoginDialog.vue'))
const SignInDialog = defineAsyncComponent(() => import('@/player/SignInDialog.vue'))
const TournamentCall = defineAsyncComponent(() => import('@/club/tournaments/TournamentCall.vue'))
const UnsavedFileDialog = defineAsyncComponent(() => import('@/player/UnsavedFileDialog.vue'))
const player = usePlayerStore()
const club = useClubStore()
provideGames(games)
provideCopyOffer(async (earlier) => (await import('@/games/cards/decks/copy-decks')).offerToCopyDecks(earlier))
</script>

<template>
  <TournamentCall v-if="player.playerId" />
  <RouterView v-if="!club.isShutOut" />
  <ClubDoor v-else-if="!player.isRestoring" />
  <NameDialog v-if="answerNameQuestion" @answered="answerNameQuestion" />
  <SignInDialog v-if="player.isSignInAsked" @closed="player.isSignInAsked = false" />
  <LoginDialog v-if="player.isPasswordAsked" @closed="player.isPasswordAsked = false" />
  <UnsavedFileDialog v-if="unsavedFile" :text="unsavedFile.text" @closed="unsavedFile = undefined" />
  <ConfirmationDialog />
  <ToastStack />
  <PressGuard />
</template>
