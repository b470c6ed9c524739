<script setup lang="ts">
import { Ban, DoorClosed, EyeOff, Lock, LogIn } from '@lucide/vue'
import type { DoorRefusal } from '@playuniare/core/protocol'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { usePlayerStore } from '@/player/store'
import { useDoorText } from '../locales/door'

const ICONS = { 'room-closed': DoorClosed, blocked: Ban, 'room-locked': Lock, 'no-spectators': EyeOff }
defineProps<{ refusal: DoorRefusal }>()
defineEmits<{ retried: [] }>()
const { t } = useDoorText()
const player = usePlayerStore()
</script>

<template>
  <UiNotice
    :icon="ICONS[refusal]"
    :title="t(`shut.${refusal}`)"
    :hint="t(`shutHints.${refusal}`)"
    class="mt-[8vh] short:mt-0 short:py-0"
  >
    <UiButton variant="primary" to="/">{{ t('home') }}</UiButton>
    <template v-if="refusal === 'room-locked' || refusal === 'no-spectators'">
      <UiButton @click="$emit('retried')">{{ t('knockAgain') }}</UiButton>
      <UiButton variant="ghost" :icon="LogIn" @click="player.isSignInAsked = true">{{ t('signIn') }}</UiButton>
    </template>
  </UiNotice>
</template>
