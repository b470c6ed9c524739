<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { RouterView } from 'vue-router'
import { useClubStore } from '@/club/store'
import * as games from '@/games'
import { provideCopyOffer } from '@/player/copy-offer'
import { provideGames } from '@/room/game-screens'
import { openQuestion } from './components/confirmation'
import PressGuard from './components/PressGuard.vue'
import ToastStack from './components/ToastStack.vue'
import { unsavedFile } from './platform/save-file'
import { answerNameQuestion } from './player/name-question'
import { usePlayerStore } from './player/store'

const ClubDoor = defineAsyncComponent(() => import('@/club/door/ClubDoor.vue'))
const ConfirmationDialog = defineAsyncComponent(() => import('./components/ConfirmationDialog.vue'))
const LoginDialog = defineAsyncComponent(() => import('@/player/LoginDialog.vue'))
const NameDialog = defineAsyncComponent(() => import('./player/NameDialog.vue'))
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
  <ConfirmationDialog v-if="openQuestion" :question="openQuestion" />
  <ToastStack />
  <PressGuard />
</template>
