<script setup lang="ts">
import { Play, Users } from '@lucide/vue'
import type { GameId } from '@playuniare/core/games'
import UiButton from '@/components/UiButton.vue'
import { useLaunchText } from './locales/launch'
import { type Launch, useLaunch } from './use-launch'

/** The default slot takes the game's picture, and `corner` a button beside its title. */
const { gameId } = defineProps<{ gameId: GameId; text: { t(key: 'title' | 'eyebrow' | 'pitch' | 'solo'): string } }>()
defineEmits<{ 'solo-chosen': [launch: Launch] }>()
const { t } = useLaunchText()
const launch = useLaunch(gameId)
const { isBusy, createRoom } = launch
</script>

<template>
  <section class="panel grid overflow-hidden sm:grid-cols-[2fr_3fr]" :aria-label="text.t('title')">
    <div class="relative h-36 overflow-hidden sm:h-auto" aria-hidden="true"><slot /></div>
    <div class="relative flex flex-col p-5">
      <div class="absolute top-8 right-3"><slot name="corner" :launch="launch" /></div>
      <p class="eyebrow text-accent!">{{ text.t('eyebrow') }}</p>
      <h2 class="mt-1 text-2xl font-extrabold tracking-tight">{{ text.t('title') }}</h2>
      <p class="mt-1 mb-4 flex-1 text-sm text-ink-muted">{{ text.t('pitch') }}</p>
      <div class="grid grid-cols-2 gap-2" :aria-busy="isBusy" :class="{ 'cursor-progress': isBusy }">
        <UiButton variant="primary" :icon="Play" class="px-2!" @click="$emit('solo-chosen', launch)">{{
          text.t('solo')
        }}</UiButton>
        <UiButton
          :icon="Users"
          class="px-2!"
          :aria-label="t('createRoomFor', { game: text.t('title') })"
          @click="createRoom"
          >{{ t('createRoom') }}</UiButton
        >
      </div>
    </div>
  </section>
</template>
