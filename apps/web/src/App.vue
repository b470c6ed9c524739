<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { RouterView } from 'vue-router'
import { unsavedFile } from '@/browser/save-file'
import { answerNameQuestion } from '@/components/app/name-question'
import NameDialog from '@/components/app/NameDialog.vue'
import ConfirmationDialog from '@/components/ui/ConfirmationDialog.vue'
import ToastStack from '@/components/ui/ToastStack.vue'
import { usePlayerStore } from '@/stores/player'

const SignInDialog = defineAsyncComponent(() => import('@/player/SignInDialog.vue'))
const UnsavedFileDialog = defineAsyncComponent(() => import('@/player/UnsavedFileDialog.vue'))
const player = usePlayerStore()
</script>

<template>
  <RouterView />
  <NameDialog v-if="answerNameQuestion" @answer="answerNameQuestion" />
  <SignInDialog v-if="player.isSignInAsked" @closed="player.isSignInAsked = false" />
  <UnsavedFileDialog v-if="unsavedFile" :text="unsavedFile.text" @closed="unsavedFile = undefined" />
  <ConfirmationDialog />
  <ToastStack />
</template>
